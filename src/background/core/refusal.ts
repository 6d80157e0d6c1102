import type messages from "../../../_locales/en/messages.json";

/** Why something cannot be done. It is put into the user's language on its way to them. */
export class Refusal extends Error {
  readonly values: (string | number)[];

  constructor(
    readonly key: keyof typeof messages,
    ...values: (string | number)[]
  ) {
    super(key);
    this.values = values;
  }
}
