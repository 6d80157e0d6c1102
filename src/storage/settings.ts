import { DEFAULT_THRESHOLDS } from "../classifier/verdict.ts";
import type { AccountSettings, Settings } from "./schema.ts";

export const DEFAULT_SETTINGS: Settings = {
  changedAt: 0,
  method: "default",
  thresholds: DEFAULT_THRESHOLDS,
  trustContacts: true,
  passPhrase: "",
  accounts: {},
};

export const DEFAULT_ACCOUNT_SETTINGS: AccountSettings = {
  enabled: true,
  trial: false,
  markRead: false,
  spamFolder: "",
  unwatched: [],
  neverLearn: [],
};
