import { addressParser } from "postal-mime";
import type { NamedAddress } from "./excerpt.ts";
import { MAX_ADDRESS_LENGTH, MAX_NAME_LENGTH } from "./limits.ts";
import { remembering } from "./remembering.ts";

/** The entries of an address header as written. Names are decoded last, so that none can pose as an address. */
export const parseAddresses = remembering((header): readonly NamedAddress[] =>
  addressParser(header, { flatten: true }).map(({ name, address = "" }) => ({
    name: name.slice(0, MAX_NAME_LENGTH),
    address: address.includes("@") ? address.slice(-MAX_ADDRESS_LENGTH).toLowerCase() : "",
  })),
);

/** The first address in a header, in lower case, or "". */
export function addressIn(header: string): string {
  return parseAddresses(header).find(({ address }) => address)?.address ?? "";
}
