// Which mail the starter learns from, and how much each message counts.

import type { Sign } from "../../src/classifier/default/learner.ts";
import { passagesOf } from "../../src/classifier/default/passages.ts";
import { readingOf } from "../../src/classifier/default/views.ts";
import type { Lesson } from "../../src/classifier/method.ts";
import { ownerOf } from "../../src/classifier/senders/sites.ts";
import { type Evidence, evidenceOf } from "../../src/classifier/starter/evidence.ts";
import { senderOf } from "../../src/mail/excerpt.ts";
import { madeUpMail } from "./made-up-mail.ts";

export interface Specimen {
  evidence: Evidence[];
  /** The same for each passage, since the starter is asked about those too. */
  passages: Evidence[][];
  sign: Sign;
  importance: number;
  /** A site, or an address with free mail. "" for made-up mail. */
  sender: string;
}

const MAX_FROM_SENDER = 8;
/** Each label of each corpus counts for this many messages, however many it has. */
const CORPUS_WORTH = 200;
const MADE_UP_WORTH = 200;
const MIN_FLUENCY = 0.5;
const SPAM_PASSAGES = 3;

export function senderOfLesson({ excerpt }: Lesson): string {
  return ownerOf(senderOf(excerpt)) || "nobody";
}

export async function specimensOf(corpora: readonly (readonly Lesson[])[]): Promise<Specimen[]> {
  return [
    ...corpora.flatMap((mail) => weighed(chosenFrom(mail), CORPUS_WORTH, senderOfLesson)),
    ...weighed(await madeUpMail(), MADE_UP_WORTH, () => ""),
  ];
}

/** The corpora's good mail is English, so their spam in other languages would teach that those are guilty. */
function chosenFrom(mail: readonly Lesson[]): Lesson[] {
  const taken = new Map<string, number>();
  return mail.filter((lesson) => {
    if (lesson.label === "spam" && readingOf(lesson.excerpt).fluency < MIN_FLUENCY) return false;
    const key = `${lesson.label} ${senderOfLesson(lesson)}`;
    taken.set(key, (taken.get(key) ?? 0) + 1);
    return (taken.get(key) as number) <= MAX_FROM_SENDER;
  });
}

function weighed(mail: readonly Lesson[], worth: number, senderFor: (lesson: Lesson) => string): Specimen[] {
  const spam = mail.filter(({ label }) => label === "spam").length;
  return mail.map((lesson) => {
    const reading = readingOf(lesson.excerpt);
    const isSpam = lesson.label === "spam";
    return {
      evidence: evidenceOf(reading.slots),
      // All of a good message is good, but a spam may go on to harmless text.
      passages: passagesOf(reading)
        .slice(0, isSpam ? SPAM_PASSAGES : undefined)
        .map(({ slots }) => evidenceOf(slots)),
      sign: isSpam ? 1 : -1,
      importance: worth / (isSpam ? spam : mail.length - spam),
      sender: senderFor(lesson),
    };
  });
}
