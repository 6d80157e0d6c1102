import type { Excerpt } from "../../mail/excerpt.ts";
import { claimOf } from "./claim.ts";
import type { Directory } from "./directory.ts";
import { findForeignReplyTo, findMisleadingLink } from "./diversions.ts";
import { findForgery } from "./forgery.ts";
import { findImpostor } from "./impostors.ts";
import type { Warning } from "./warning.ts";

export interface Inspection {
  warnings: Warning[];
  /** The From address is probably not the sender's own. */
  isForged: boolean;
  /** No check speaks against it, so rules that favour the address apply. */
  isBelieved: boolean;
}

/** Holds a message against what is known of its sender, and of those whom it resembles. */
export function inspect(excerpt: Excerpt, known: Directory): Inspection {
  const claim = claimOf(excerpt);
  const { address, owner, standing } = claim;
  const forgery = findForgery(claim, known);
  const usual = known.has("address", address) ? address : known.get("site", owner);
  const impostor = forgery && usual ? { kind: forgery, usual } : findImpostor(claim, known);
  const diversions = [findMisleadingLink(claim, known), findForeignReplyTo(claim, known)];
  // Where nothing vouches for a known address, a diversion is the only sign that someone else has used it.
  const isBorrowed = usual !== undefined && standing !== "vouched" && diversions.some(Boolean);
  const isUsuallyDoubtful = known.has("standing", address, "unvouched");
  return {
    warnings: [impostor, ...diversions].filter((warning) => warning !== undefined),
    isForged: forgery !== undefined || isBorrowed,
    isBelieved: address !== "" && !forgery && (standing !== "doubtful" || isUsuallyDoubtful),
  };
}
