import { fitStarter } from "../../scripts/starter/fit.ts";
import { senderOfLesson, specimensOf } from "../../scripts/starter/specimens.ts";
import { hashText } from "../../src/classifier/hash.ts";
import type { Lesson } from "../../src/classifier/method.ts";
import { type Starter, starterOf } from "../../src/classifier/starter/starter.ts";

const PARTS = 5;

const partOf = (sender: string): number => (hashText(sender) >>> 8) % PARTS;

/** The shipped starter has seen the corpora. This one judges each message by weights fitted without its sender. */
export async function heldOutStarter(corpora: readonly (readonly Lesson[])[]): Promise<Starter> {
  const specimens = await specimensOf(corpora);
  const starters = Array.from({ length: PARTS }, (_, part) =>
    starterOf(fitStarter(specimens.filter(({ sender }) => sender === "" || partOf(sender) !== part))),
  );
  // The engine can hide a sender. Such a copy of an excerpt still has the same array of links.
  const parts = new Map(
    corpora.flat().map((lesson) => [lesson.excerpt.links, partOf(senderOfLesson(lesson))]),
  );
  return (excerpt, slots, note) => {
    const part = parts.get(excerpt.links) ?? partOf(senderOfLesson({ excerpt, label: "ham" }));
    return (starters[part] as Starter)(excerpt, slots, note);
  };
}
