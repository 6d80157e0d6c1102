import { strToU8 } from "fflate";

export const EIGHT_BIT = /[\x80-\xff]/;

/** The bytes of a binary string. Those of ASCII are its UTF-8, which is encoded natively. */
export function bytesOf(binary: string): Uint8Array<ArrayBuffer> {
  return strToU8(binary, EIGHT_BIT.test(binary));
}
