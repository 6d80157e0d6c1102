import browser from "webextension-polyfill";
import { addressIn } from "../mail/addresses.ts";
import { getDatabase } from "./database.ts";
import type { Message } from "./messages.ts";

export async function noteCorrespondents(sent: readonly Message[]): Promise<void> {
  const addresses = new Set(
    sent.flatMap(({ recipients, ccList, bccList }) => [...recipients, ...ccList, ...bccList].map(addressIn)),
  );
  const { store, done } = (await getDatabase()).transaction("correspondents", "readwrite");
  await Promise.all([...[...addresses].map((address) => store.put(true, address)), done]);
}

/** Whether the user has written to this address, or has it in an address book on this computer. */
export async function isAcquaintance(address: string): Promise<boolean> {
  if (await (await getDatabase()).get("correspondents", address)) return true;
  // The search matches parts of any field.
  const contacts = await browser.addressBooks.contacts.query({ searchString: address, includeRemote: false });
  return contacts.some(({ vCard }) =>
    [...vCard.replace(/\r?\n[ \t]/g, "").matchAll(/^(?:\w+\.)?EMAIL[^:\n]*:(.*)/gim)].some(
      ([, email]) => email?.trim().toLowerCase() === address,
    ),
  );
}
