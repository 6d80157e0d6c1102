import type { Claim } from "./claim.ts";
import { type Directory, FORWARDED_OWNERS } from "./directory.ts";

/** Anyone can write a list's headers, so it must also have come the way that the list's mail does. */
export function isFromKnownList({ list, carriers }: Claim, known: Directory): boolean {
  return list !== "" && carriers.some((carrier) => known.has("list", list, carrier));
}

/** Why the From address is not to be believed, if it is not. */
export function findForgery(claim: Claim, known: Directory): "failedChecks" | "unvouched" | undefined {
  const { address, owner, standing, carriers } = claim;
  if (address === "" || standing === "vouched" || standing === "unchecked") return undefined;
  const isForwarder = (site: string): boolean =>
    known.get("forwarder", site)?.split(" ").length === FORWARDED_OWNERS;
  if (isFromKnownList(claim, known) || carriers.some(isForwarder)) return undefined;
  if (standing === "failed") {
    const isUsual = (carriers.length > 0 ? carriers : [""]).some((site) =>
      known.has("excuse", address, site),
    );
    return isUsual ? undefined : "failedChecks";
  }
  const key = known.has("standing", address, "vouched") ? address : owner;
  return known.has("standing", key, "vouched") && !known.has("standing", key, "unvouched")
    ? "unvouched"
    : undefined;
}
