import type { MessageKey } from "../../message-key.ts";

/** Why something cannot be done. It is put into the user's language on its way to them. */
export class Refusal extends Error {
  readonly values: (string | number)[];

  constructor(
    readonly key: MessageKey,
    ...values: (string | number)[]
  ) {
    super(key);
    this.values = values;
  }
}
