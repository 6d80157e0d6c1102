import { delay } from "es-toolkit";
import browser from "webextension-polyfill";
import { t } from "../i18n.ts";
import { readInLine } from "./connections.ts";
import { inTime } from "./in-time.ts";
import type { Message } from "./messages.ts";
import { Recent } from "./recent.ts";

/** A little over the time that Thunderbird itself waits for a connection. */
const CONNECT_TIMEOUT_MS = 22_000;
const SLOWEST_BYTES_PER_MS = 20;

// Once a read has waited in vain, the like of it fail at once, rather than each holding up all other work.
const silentAccounts = new Recent<string>(5000);
/** A message that was being fetched when the connection broke cannot be read until Thunderbird restarts. */
const stuckMessages = new Recent<number>(600_000);
/** Reads are numbered as they start. This holds each account's highest that was answered. */
const latestAnswered = new Map<string, number>();
let readsStarted = 0;

/** A message's bytes, as a binary string. */
export async function fetchRaw(message: Message): Promise<string> {
  const read = (): Promise<string> => readInLine(message, () => fetchOnce(message));
  // Thunderbird gives no bytes and no error for a message that was just moved, or while it connects.
  const raw = (await read()) || (await delay(100).then(read));
  if (raw === "") throw new Error(t("errorEmptyMessage"));
  return raw;
}

async function fetchOnce({ id, size, folder }: Message): Promise<string> {
  const accountId = folder?.accountId;
  if (silentAccounts.has(accountId) || stuckMessages.has(id)) throw new Error(t("errorNoAnswer"));
  const started = Date.now();
  const place = ++readsStarted;
  const wasOvertaken = (): boolean => (latestAnswered.get(accountId) ?? 0) > place;
  try {
    const reading = browser.messages.getRaw(id, { data_format: "BinaryString" }) as Promise<string>;
    const raw = await inTime(reading, CONNECT_TIMEOUT_MS + size / SLOWEST_BYTES_PER_MS);
    if (!wasOvertaken()) latestAnswered.set(accountId, place);
    return raw;
  } catch (error) {
    // Thunderbird gives up by itself, a little sooner, on a read that never began.
    if (Date.now() - started > CONNECT_TIMEOUT_MS / 2) {
      if (wasOvertaken()) stuckMessages.add(id);
      else silentAccounts.add(accountId);
    }
    throw error;
  }
}
