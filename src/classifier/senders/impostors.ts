// An address that the user does not know, posing as one that they do.

import type { Claim } from "./claim.ts";
import type { Directory } from "./directory.ts";
import { isFromKnownList } from "./forgery.ts";
import { skeletonOfSite } from "./likeness.ts";
import { lookAlikesOf } from "./look-alikes.ts";
import { parseName, readingsOf } from "./names.ts";
import { isRelayAddress } from "./services.ts";
import { hostOf, isPublicMail, mailboxOf, ownerOf, siteOf, siteOfAddress } from "./sites.ts";
import type { Warning } from "./warning.ts";

const WRITTEN_ADDRESS = /(?:[^\s<>"'(),;:]{1,64}@)?(?:[\w-]{1,63}\.)+[a-z]{2,}/g;

export function findImpostor(claim: Claim, known: Directory): Warning | undefined {
  const { name, address, site, standing } = claim;
  const mailbox = mailboxOf(address);
  const isBelieved = standing !== "failed" && standing !== "doubtful";
  if (known.has("address", address)) return undefined;
  if (isBelieved && ((known.has("site", site) && !isPublicMail(site)) || isRelayAddress(address)))
    return undefined;

  // People write to a list from work and from home, and its members would see a fraud.
  const isOnList = isFromKnownList(claim, known);
  const namesake = isOnList ? undefined : findNamesake(claim, known);
  for (const [other, likeness] of known.has("site", site) ? [] : lookAlikesOf(claim, known)) {
    const isBlatant = likeness === "blatant";
    // Half the world writes from info@, and two people can have one name at two free-mail services.
    const isMailboxTelling =
      isBlatant ||
      (!isOnList && !isPublicMail(site) && (likeness === "close" || parseName(mailbox).words.length > 0));
    const usual =
      (namesake && siteOfAddress(namesake) === other ? namesake : undefined) ??
      (isMailboxTelling ? known.get("mailbox", mailbox, other) : undefined) ??
      (isBlatant ? known.get("site", other) : undefined);
    if (usual && !isSecondDomain(claim, usual, known, isBlatant))
      return { kind: "lookAlike", usual, address };
  }
  if (!namesake || ownerOf(namesake) === claim.owner || isSecondDomain(claim, namesake, known, false))
    return undefined;
  return { kind: "borrowedName", usual: namesake, name, address };
}

/** The known address that a reader would take the message's name for. */
function findNamesake({ name }: Claim, known: Directory): string | undefined {
  for (const written of name.toLowerCase().match(WRITTEN_ADDRESS) ?? []) {
    if (known.has("address", written)) return written;
    const site = siteOf(hostOf(written));
    if (!isPublicMail(site) && known.has("site", site)) return known.get("site", site);
  }
  const keys = readingsOf(name).flatMap((reading) => reading.keys);
  const { words } = parseName(name);
  return (
    keys.map((key) => known.get("name", key)).find(Boolean) ??
    known.get("within", words.join("")) ??
    // "Bank Fraud Prevention", where a sender at bank.example calls itself "Bank".
    known.get("company", words[0] ?? "")
  );
}

/** The known sender has pointed to it or signed for it, or it leads nowhere but to the known sender. */
function isSecondDomain(claim: Claim, usual: string, known: Directory, isBlatant: boolean): boolean {
  const owner = ownerOf(usual);
  const isTheirs = (other: string): boolean => other === owner || known.has("tie", owner, other);
  if (claim.standing === "failed") return false;
  if (isTheirs(claim.owner) || (claim.standing === "vouched" && claim.carriers.includes(owner))) return true;
  const destinations = [...claim.links.map(({ target }) => target), ...claim.replyTo.map(ownerOf)];
  const isCompany = readingsOf(claim.name).some(({ words }) => words.includes(skeletonOfSite(owner)));
  const isHarmless = !claim.hasFiles && destinations.includes(owner) && destinations.every(isTheirs);
  return isCompany && isHarmless && !isBlatant && !isPublicMail(claim.site);
}
