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
  const { name, address, site, owner, standing } = claim;
  const hasKnownOwner = (known.has("site", site) && !isPublicMail(site)) || isRelayAddress(address);
  if (known.has("address", address) || (hasKnownOwner && standing !== "failed" && standing !== "doubtful"))
    return undefined;

  // People write to a list from work and from home, and its members would see a fraud.
  const namesake = isFromKnownList(claim, known) ? undefined : findNamesake(claim, known);
  const imitated = known.has("site", site) ? undefined : findImitated(claim, namesake, known);
  if (imitated) return { kind: "lookAlike", usual: imitated, address };
  if (!namesake || ownerOf(namesake) === owner || isSecondDomain(claim, namesake, known, false))
    return undefined;
  return { kind: "borrowedName", usual: namesake, name, address };
}

/** The known address whose domain the sender's imitates. Short of a blatant likeness, the name or mailbox must match too. */
function findImitated(claim: Claim, namesake: string | undefined, known: Directory): string | undefined {
  const mailbox = mailboxOf(claim.address);
  // Two people can have one mailbox at two free-mail services, and half the world writes from info@.
  const mayMatch = !isPublicMail(claim.site) && !isFromKnownList(claim, known);
  const isPersonal = parseName(mailbox).words.length > 0;
  for (const [site, likeness] of lookAlikesOf(claim, known)) {
    const isBlatant = likeness === "blatant";
    const isMailboxTelling = isBlatant || (mayMatch && (likeness === "close" || isPersonal));
    const usual =
      (namesake && siteOfAddress(namesake) === site ? namesake : undefined) ??
      (isMailboxTelling ? known.get("mailbox", mailbox, site) : undefined) ??
      (isBlatant ? known.get("site", site) : undefined);
    if (usual && !isSecondDomain(claim, usual, known, isBlatant)) return usual;
  }
  return undefined;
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
    keys.map((key) => known.userOf("name", key)).find(Boolean) ??
    known.userOf("within", words.join("")) ??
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
