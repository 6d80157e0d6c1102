// Thunderbird reads UTF-7, in which some servers still write their bounces. The MIME library takes it for ASCII.

import { strFromU8, strToU8 } from "fflate";

import { decodeWords } from "postal-mime";

/** UTF-16 in base64. */
const SHIFTED = /\+([A-Za-z\d+/]*)-?/g;
export const UTF_7 = /utf-?7/i;
const UTF_7_WORD = /=\?[\w-]{0,20}utf-?7\?[bq]\?[^?]*\?=/gi;

export function decodeUtf7(ascii: string): string {
  return ascii.replace(SHIFTED, (_, run: string) => (run ? decodeWords(`=?utf-16be?B?${run}?=`) : "+"));
}

/** Turns a header's encoded words in UTF-7 into encoded words in UTF-8. */
export function recodeUtf7Words(value: string): string {
  return value.replace(UTF_7_WORD, (word) => {
    const bytes = strFromU8(strToU8(decodeUtf7(decodeWords(word))), true);
    return `=?utf-8?B?${btoa(bytes)}?=`;
  });
}
