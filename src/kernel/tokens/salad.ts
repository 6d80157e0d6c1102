// Random words are put in a spam to crowd out its text. Prose is held together by short words, repeated words and
// punctuation, and a long run without them says nothing. So it is not read. Nor is it held against the message: it
// may be an honest list of names.

import { FNV_BASIS } from "../../classifier/fnv";
import { codeAt } from "../text";
import { mix } from "./hash";

const SPACE = 0x20;
/** Letters of the Latin, Greek, Cyrillic and Armenian alphabets lie here. Other scripts measure words differently. */
const FIRST_LETTER = 0x41;
const LAST_LETTER = 0x58f;
const SHORT_WORD = 3;
const LONGEST_WORD = 24;
/** What a word says for a salad: a new word of letters alone, a short word, and any other. */
const PLAIN_EVIDENCE = 1;
const SHORT_EVIDENCE = -6;
const OTHER_EVIDENCE = -3;
/** A run is a salad with this much evidence, and has ended once it has lost as much. */
const ENOUGH = 30;

const SEEN_BITS = 14;
const seen = memory.data(1 << SEEN_BITS);

/** The text without its runs of unconnected words. A text of nothing else is left whole. */
export function withoutSalad(text: string): string {
  memory.fill(seen, 0, 1 << SEEN_BITS);
  let kept = "";
  let keptTo = 0;
  let runStart = 0;
  let runEnd = 0;
  let evidence = 0;
  let peak = 0;
  for (let at = 0; at < text.length; at++) {
    const start = at;
    let hash = FNV_BASIS;
    let isPlain = true;
    for (; at < text.length; at++) {
      const code = codeAt(text, at);
      if (code <= SPACE) break;
      if (code < FIRST_LETTER || code > LAST_LETTER) isPlain = false;
      hash = mix(hash, code);
    }
    const length = at - start;
    if (length > SHORT_WORD) {
      const place = seen + (hash >>> (32 - SEEN_BITS));
      evidence += isPlain && length <= LONGEST_WORD && !load<u8>(place) ? PLAIN_EVIDENCE : OTHER_EVIDENCE;
      store<u8>(place, 1);
    } else if (length > 0) evidence += SHORT_EVIDENCE;
    if (evidence > peak) {
      peak = evidence;
      runEnd = at;
    }
    if (evidence > 0 && evidence > peak - ENOUGH && at < text.length - 1) continue;
    if (peak >= ENOUGH) {
      kept += text.slice(keptTo, runStart);
      keptTo = runEnd;
    }
    runStart = at + 1;
    evidence = 0;
    peak = 0;
  }
  const rest = keptTo === 0 ? "" : (kept + text.slice(keptTo)).trim();
  return rest.length > 0 ? rest : text;
}
