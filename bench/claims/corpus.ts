import type { Label, Lesson } from "../../src/classifier/method.ts";
import { readIndex, readLessons } from "../../src/cli/corpus-index.ts";
import { readText } from "../../src/cli/files.ts";
import { excerptOfText } from "../../src/mail/excerpt.ts";

export async function loadIndex(path: string): Promise<Lesson[]> {
  const lessons: Lesson[] = [];
  for await (const lesson of readLessons(readIndex(path))) lessons.push(lesson);
  return lessons;
}

/** Reads lines of a label, a tab and a text message. */
export function loadTextMessages(path: string): Lesson[] {
  const lines = [...readText(path).matchAll(/^(ham|spam)\t(.*)/gm)];
  if (lines.length === 0) throw new Error(`${path} has no lines of "ham" or "spam", a tab and a text`);
  return lines.map(([, label, text = ""]) => ({ label: label as Label, excerpt: excerptOfText(text) }));
}

export function only<T extends { label: Label }>(label: Label, items: readonly T[]): T[] {
  return items.filter((item) => item.label === label);
}
