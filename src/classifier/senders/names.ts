import { remembering } from "../../mail/remembering.ts";
import { undisguise } from "../default/undisguise.ts";
import { skeletonOf } from "./likeness.ts";

/** Words that say what a sender does, and not who it is. */
const ROLE_WORDS = new Set(
  `account accounts admin administrator alert alerts billing care center centre co com contact corp customer daemon
  delivery department desk do dr gmbh hello help helpdesk hq inc info llc ltd mail mailer mr mrs ms net news
  newsletter no noreply not notification notifications office official online org postmaster prof reply sales
  security service services subsystem support system team the update updates webmaster www`.split(/\s+/),
);

const MAX_WORDS = 8;

export interface Name {
  /** Its telling words, as skeletons. */
  words: string[];
  /** The same however the name is ordered, spaced or disguised. */
  keys: string[];
}

export const parseName = remembering((written): Name => {
  const plain = undisguise(written).toLowerCase().replace(/['’]/g, "");
  const all = plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  // Single letters are initials, unless the whole name is spelled out in them.
  const spelled = all.length > 3 && all.every((word) => word.length === 1) ? [all.join("")] : all;
  const words = spelled
    .filter((word) => !ROLE_WORDS.has(word) && !/^(?:\p{Ll}|\d+)$/u.test(word))
    .map(skeletonOf);
  return nameOf(words.slice(0, MAX_WORDS));
});

/** The name as a whole, without what is added after a bracket or a dash, and then each shorter run of its words. */
export function readingsOf(written: string): Name[] {
  const whole = parseName(written);
  // A service that says whose message it passes on does not pose as that person.
  if (/\bvia\b/i.test(written)) return [whole];
  return [whole, parseName(written.split(/[([|,]| - /, 1)[0] as string), ...runsIn(whole.words).map(nameOf)];
}

/** Two words or more at its start or its end, as in "Ann Lee" of "Ann Lee Updates". */
export function runsIn(words: readonly string[]): string[][] {
  return words.slice(2).flatMap((_, index) => [words.slice(0, index + 2), words.slice(-index - 2)]);
}

function nameOf(words: string[]): Name {
  return { words, keys: words.length > 0 ? [...new Set([words.join(""), words.toSorted().join("")])] : [] };
}
