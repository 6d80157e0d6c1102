// Authentication-Results by RFC 8601, and Received-SPF by RFC 7208.

import type { Check, Report } from "./excerpt.ts";
import { MAX_ADDRESS_LENGTH, MAX_CHECKS } from "./limits.ts";

/** For each method that speaks of the sender, the properties that name what it checked, best first. */
const CHECKED = new Map([
  ["dmarc", ["header.from"]],
  ["dkim", ["header.d", "header.i"]],
  ["spf", ["smtp.mailfrom", "smtp.helo"]],
  ["compauth", []],
]);
const MAX_RESULT_LENGTH = 20;
const LEXEME = /\\.?|[()";=]|\s+|[^\\()";=\s]+/g;
const METHOD = /^([\w-]+) ?(?:\/ ?\d+ ?)?= ?(\w+)/;

type Findings = Omit<Report, "hopsAbove">;

export function parseAuthenticationResults(header: string): Findings {
  const clauses = clausesOf(header);
  // Microsoft leaves out the server's name.
  const server = clauses[0]?.includes("=") ? "" : (clauses[0]?.split(" ")[0] ?? "");
  const checks: Check[] = [];
  for (const clause of clauses) {
    const [, method = "", result = ""] = METHOD.exec(clause) ?? [];
    const properties = CHECKED.get(method);
    if (!properties || checks.filter((check) => check.method === method).length >= MAX_CHECKS) continue;
    checks.push({ method, result: result.slice(0, MAX_RESULT_LENGTH), domain: domainIn(clause, properties) });
  }
  return { server: server.slice(-MAX_ADDRESS_LENGTH), checks };
}

export function parseReceivedSpf(header: string): Findings {
  const text = clausesOf(header).join(" ");
  const result = /^\w*/.exec(text)?.[0].slice(0, MAX_RESULT_LENGTH) ?? "";
  return {
    server: domainIn(text, ["receiver"]),
    checks: [{ method: "spf", result, domain: domainIn(text, ["envelope-from"]) }],
  };
}

/**
 * The parts between semicolons, in lower case and without comments. Comments and quoted strings repeat what the
 * sender wrote, so nothing in them may start a clause or a property.
 */
function clausesOf(header: string): string[] {
  const clauses = [""];
  let depth = 0;
  let isQuoted = false;
  for (const lexeme of header.toLowerCase().match(LEXEME) ?? []) {
    let kept = "";
    if (lexeme === '"' && depth === 0) isQuoted = !isQuoted;
    else if (isQuoted) kept = /^[\s;=]/.test(lexeme) ? "_" : lexeme;
    else if (lexeme === "(") depth++;
    else if (lexeme === ")" && depth > 0) kept = --depth === 0 ? " " : "";
    else if (depth > 0) continue;
    else if (lexeme === ";") clauses.push("");
    else kept = lexeme;
    clauses[clauses.length - 1] += kept;
  }
  return clauses.map((clause) => clause.replace(/\s+/g, " ").trim());
}

function domainIn(clause: string, properties: readonly string[]): string {
  const words = clause.replace(/ ?([=.]) ?/g, "$1").split(" ");
  for (const property of properties) {
    const value = words.find((word) => word.startsWith(`${property}=`))?.slice(property.length + 1);
    if (value)
      return value
        .slice(value.lastIndexOf("@") + 1)
        .replace(">", "")
        .slice(-MAX_ADDRESS_LENGTH);
  }
  return "";
}
