import type { Label } from "../../classifier/method.ts";
import type { Policy } from "../../classifier/policy.ts";
import { ruleFor, type SenderRule } from "../../classifier/sender-rules.ts";
import type { NamedAddress } from "../../mail/excerpt.ts";
import type { Activity, Settings, SwitchedOff } from "../../storage/schema.ts";
import type { Context } from "./context.ts";

type Ruled = NonNullable<Activity["ruled"]>;
type FullPolicy = Required<Omit<Policy, "trustEarly">>;

/** The allow and block lists, and the people whom the user knows. */
export class Senders {
  #rules: Promise<Map<string, SenderRule>> | undefined;
  #policy: { settings: Settings; policy: Promise<FullPolicy> } | undefined;

  constructor(private readonly context: Pick<Context, "store" | "mailbox" | "clock" | "preferences">) {}

  rules(): Promise<Map<string, SenderRule>> {
    this.#rules ??= this.context.store.senders
      .values()
      .then((rules) => new Map(rules.map((rule) => [rule.pattern, rule])));
    return this.#rules;
  }

  /** The same object until something in it changes, since the engine indexes each one. */
  policy(): Promise<FullPolicy> {
    const { settings } = this.context.preferences;
    if (this.#policy?.settings !== settings) {
      this.#policy = { settings, policy: this.#makePolicy(settings) };
      this.#policy.policy.catch(() => this.forgetPolicy());
    }
    return this.#policy.policy;
  }

  forgetPolicy(): void {
    this.#policy = undefined;
  }

  async #makePolicy({ thresholds, passPhrase, trustContacts }: Settings): Promise<FullPolicy> {
    const { mailbox, store } = this.context;
    const [own, rules, correspondents, contacts] = await Promise.all([
      mailbox.ownAddresses(),
      this.rules(),
      store.correspondents.keys(),
      store.getState("contacts"),
    ]);
    const acquaintances = [
      ...(contacts ?? (await this.#storeContacts())),
      ...correspondents.map((address) => ({ name: "", address })),
    ];
    return {
      rules,
      ownAddresses: new Set(own),
      passPhrase,
      thresholds,
      acquaintances,
      trustAcquaintances: trustContacts,
    };
  }

  async refreshContacts(): Promise<void> {
    await this.#storeContacts();
    this.forgetPolicy();
  }

  async #storeContacts(): Promise<NamedAddress[]> {
    const contacts = await this.context.mailbox.contacts();
    await this.context.store.setState("contacts", contacts);
    return contacts;
  }

  async addCorrespondents(addresses: readonly string[]): Promise<void> {
    if (addresses.length === 0) return;
    await this.context.store.correspondents.write(addresses.map((address) => [address, true]));
    this.forgetPolicy();
  }

  async write(changed: readonly SenderRule[], removed: readonly string[] = []): Promise<void> {
    await this.context.store.senders.write(
      changed.map((rule) => [rule.pattern, rule]),
      removed,
    );
    this.#rules = undefined;
    this.forgetPolicy();
  }

  /** Makes or removes these entries. Gives what `restore` needs. */
  async change(patterns: readonly string[], change: Ruled["change"]): Promise<Ruled> {
    const rules = await this.rules();
    const changedAt = this.context.clock.now();
    if (change === "remove") await this.write([], patterns);
    else await this.write(patterns.map((pattern) => ({ pattern, kind: change, enabled: true, changedAt })));
    return { change, before: patterns.map((pattern) => rules.get(pattern) ?? { pattern }) };
  }

  /** Those of the entries that the user has not decided otherwise since. */
  async stillStanding({ change, before }: Ruled): Promise<SwitchedOff[]> {
    const rules = await this.rules();
    return before.filter(({ pattern }) => (rules.get(pattern)?.kind ?? "remove") === change);
  }

  async restore(ruled: Ruled): Promise<void> {
    await this.putBack(await this.stillStanding(ruled));
  }

  async switch(pattern: string, enabled: boolean): Promise<void> {
    const rule = (await this.rules()).get(pattern) ?? { pattern, kind: "allow" };
    await this.write([{ ...rule, enabled, changedAt: this.context.clock.now() }]);
  }

  /** The entry, or the trust in an acquaintance, that an answer for this sender's mail goes against. */
  async contradictedBy(sender: string, label: Label): Promise<SwitchedOff | undefined> {
    const { rules, ownAddresses, acquaintances } = await this.policy();
    if (sender === "" || ownAddresses.has(sender)) return undefined;
    const rule = ruleFor(sender, rules);
    if (rule?.kind === (label === "spam" ? "allow" : "block")) return rule;
    const isTrusted =
      label === "spam" && !rules.has(sender) && acquaintances.some(({ address }) => address === sender);
    return isTrusted ? { pattern: sender } : undefined;
  }

  putBack(before: readonly SwitchedOff[]): Promise<void> {
    const changedAt = this.context.clock.now();
    return this.write(
      before.flatMap(({ pattern, kind, enabled = true }) =>
        kind ? [{ pattern, kind, enabled, changedAt }] : [],
      ),
      before.filter(({ kind }) => !kind).map(({ pattern }) => pattern),
    );
  }
}
