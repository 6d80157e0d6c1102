// Folders as people have them when they install Thresher.

import { Engine } from "../../src/classifier/engine.ts";
import type { Label, Lesson, Method } from "../../src/classifier/method.ts";
import { type Header, senderOf } from "../../src/mail/excerpt.ts";
import { only } from "../claims/corpus.ts";

export interface Folders {
  inbox: readonly Lesson[];
  junk: readonly Lesson[];
  /** What comes after the first run, with its true labels. */
  later: readonly Lesson[];
}

const LEARNED_SHARE = 0.6;
const MAX_IN = { inbox: 500, junk: 100 };

/** Learns the folders interleaved, as `train` and the add-on do. */
export function afterFirstRun(method: Method, { inbox, junk }: Omit<Folders, "later">): Engine {
  const engine = new Engine(method);
  const filed = (mail: readonly Lesson[], label: Label): Lesson[] =>
    mail.map(({ excerpt }) => ({ excerpt, label, presumed: true }));
  for (const lesson of mixed(filed(inbox, "ham"), filed(junk, "spam"))) engine.learn(lesson);
  return engine;
}

export function sorted(earlier: readonly Lesson[], later: readonly Lesson[]): Folders {
  return { inbox: only("ham", earlier), junk: only("spam", earlier), later };
}

function untrimmed(mail: readonly Lesson[]): Folders {
  const cut = Math.floor(LEARNED_SHARE * mail.length);
  return sorted(mail.slice(0, cut), mail.slice(cut));
}

function tidy(mail: readonly Lesson[]): Folders {
  const { inbox, junk, later } = untrimmed(mail);
  return { inbox: inbox.slice(-MAX_IN.inbox), junk: junk.slice(-MAX_IN.junk), later };
}

/** Each list is spread evenly through the result. */
function mixed(...lists: (readonly Lesson[])[]): Lesson[] {
  return lists
    .flatMap((list) => list.map((lesson, rank) => ({ lesson, order: (rank + 0.5) / list.length })))
    .sort((a, b) => a.order - b.order)
    .map(({ lesson }) => lesson);
}

function stamped(mail: readonly Lesson[], place: string, tag: string): Lesson[] {
  return mail.map(({ label, excerpt }, index) => {
    const headers: Header[] = [
      ["X-Filed-Under", place],
      ["X-Gateway-Rating", `${tag ? "high" : "low"} (${index % 97})`],
      ...excerpt.headers.map(
        ([name, value]): Header => [name, /^subject$/i.test(name) ? tag + value : value],
      ),
    ];
    return { label, excerpt: { ...excerpt, headers } };
  });
}

export const FOLDERS: Record<string, (mail: readonly Lesson[]) => Folders> = {
  tidy,
  "no mail at all": (mail) => ({ ...tidy(mail), inbox: [], junk: [] }),
  "Junk empty": (mail) => ({ ...tidy(mail), junk: [] }),
  "ten spam in Junk": (mail) => ({ ...tidy(mail), junk: tidy(mail).junk.slice(-10) }),
  "stamped by the provider": (mail) => {
    const { inbox, junk, later } = tidy(mail);
    return {
      inbox: stamped(inbox, "Primary", ""),
      junk: stamped(junk, "Unwanted", "[Suspected] "),
      later: stamped(later, "Primary", ""),
    };
  },
  "six spam for ten good in the Inbox": (mail) => {
    const { inbox, junk, later } = tidy(mail);
    const strays = untrimmed(mail)
      .junk.slice(0, -MAX_IN.junk)
      .slice(-Math.round(0.6 * inbox.length));
    return { inbox: mixed(inbox, strays), junk, later };
  },
};

const isPlainPatch = ({ excerpt }: Lesson): boolean =>
  /^diff --git /m.test(excerpt.text) && !excerpt.markup.includes("html");

/** An Inbox of nothing but plain-text patches, if the corpus has enough of them to fill one. */
export function withOnlyPatches(mail: readonly Lesson[]): Omit<Folders, "later"> | undefined {
  const inbox = only("ham", mail).filter(isPlainPatch).slice(-MAX_IN.inbox);
  return inbox.length < MAX_IN.inbox ? undefined : { inbox, junk: only("spam", mail).slice(-MAX_IN.junk) };
}

/** A sixth of Junk is good mail, from senders with none in the Inbox. `later` is only what they send next. */
export function withGoodMailInJunk(mail: readonly Lesson[]): Folders {
  const { inbox, junk, later } = tidy(mail);
  const senderIn = ({ excerpt }: Lesson): string => senderOf(excerpt);
  const next = only("ham", later);
  const returning = new Set(next.map(senderIn));
  const latest = new Map(
    inbox.filter((one) => returning.has(senderIn(one))).map((one) => [senderIn(one), one]),
  );
  const misfiled = [...latest.values()].slice(0, junk.length / 5);
  const wronged = new Set(misfiled.map(senderIn));
  return {
    inbox: inbox.filter((one) => !wronged.has(senderIn(one))),
    junk: mixed(junk, misfiled),
    later: next.filter((one) => wronged.has(senderIn(one))),
  };
}
