// A click or an answer that would go somewhere other than it seems to.

import type { Claim, SiteLink } from "./claim.ts";
import type { Directory } from "./directory.ts";
import { isFromKnownList } from "./forgery.ts";
import { isRedirector, isRelayAddress } from "./services.ts";
import { ownerOf } from "./sites.ts";
import type { Warning } from "./warning.ts";

export function findMisleadingLink(claim: Claim, known: Directory): Warning | undefined {
  for (const link of claim.links) {
    const usual =
      link.shown === claim.site && known.has("address", claim.address)
        ? claim.address
        : known.get("site", link.shown);
    const target = usual && strangeDestination(link, claim, known);
    if (target) return { kind: "misleadingLink", usual, shown: link.shown, target };
  }
  return undefined;
}

function strangeDestination(
  { target, wrapped, shown }: SiteLink,
  claim: Claim,
  known: Directory,
): string | undefined {
  // A site may send its own readers wherever it likes.
  if (shown === claim.site && claim.standing === "vouched") return undefined;
  // Only a known redirect is believed about where it leads.
  const isPassedOn = isRedirector(target) || (wrapped !== "" && known.has("redirector", target));
  const destination = isPassedOn ? wrapped : target;
  const isExpected =
    destination === "" ||
    destination === shown ||
    (destination === claim.owner && known.has("site", destination)) ||
    [shown, claim.owner].some((owner) => known.has("tie", owner, destination));
  return isExpected ? undefined : destination;
}

export function findForeignReplyTo(claim: Claim, known: Directory): Warning | undefined {
  const { address: usual, owner } = claim;
  if (!known.has("address", usual) || isFromKnownList(claim, known)) return undefined;
  // A marketplace or a contact form names someone new each time.
  if (claim.standing === "vouched" && known.has("delegates", owner)) return undefined;
  const address = claim.replyTo.find((other) => {
    const otherOwner = ownerOf(other);
    const isFamiliar =
      otherOwner === owner || known.has("tie", owner, otherOwner) || known.has("site", otherOwner);
    return !isFamiliar && !known.has("address", other) && !isRelayAddress(other);
  });
  return address === undefined ? undefined : { kind: "foreignReplyTo", usual, address };
}
