export interface SenderRule {
  /** An address, or a domain, which covers its subdomains. In lower case. */
  pattern: string;
  kind: "allow" | "block";
  enabled: boolean;
  changedAt: number;
}
