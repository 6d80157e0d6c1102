// Which mail the starter learns from, and how much each message counts.

import type { Sign } from "../../src/classifier/default/learner.ts";
import type { Lesson } from "../../src/classifier/method.ts";
import { ownerOf } from "../../src/classifier/senders/sites.ts";
import { type Evidence, evidenceOf } from "../../src/classifier/starter/evidence.ts";
import { fluencyIn } from "../../src/classifier/starter/fluency.ts";
import { senderOf } from "../../src/mail/excerpt.ts";
import { madeUpMail } from "./made-up-mail.ts";

export interface Specimen {
  evidence: Evidence[];
  sign: Sign;
  importance: number;
  /** A site, or an address with free mail. "" for made-up mail. */
  sender: string;
}

const MAX_FROM_SENDER = 8;
/** Each label of each corpus counts for this many messages, however many it has. */
const CORPUS_WORTH = 200;
const MADE_UP_WORTH = 100;
const MIN_FLUENCY = 0.5;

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
    if (lesson.label === "spam" && fluencyIn(lesson.excerpt) < MIN_FLUENCY) return false;
    const key = `${lesson.label} ${senderOfLesson(lesson)}`;
    taken.set(key, (taken.get(key) ?? 0) + 1);
    return (taken.get(key) as number) <= MAX_FROM_SENDER;
  });
}

function weighed(mail: readonly Lesson[], worth: number, senderFor: (lesson: Lesson) => string): Specimen[] {
  const spam = mail.filter(({ label }) => label === "spam").length;
  return mail.map((lesson) => ({
    evidence: evidenceOf(lesson.excerpt),
    sign: lesson.label === "spam" ? 1 : -1,
    importance: worth / (lesson.label === "spam" ? spam : mail.length - spam),
    sender: senderFor(lesson),
  }));
}
