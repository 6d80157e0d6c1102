// Reads the mail in `made-up`, which a model wrote.

import { readFileSync } from "node:fs";
import type { Label, Lesson } from "../../src/classifier/method.ts";
import { readExcerpt } from "../../src/mail/read.ts";
import { splitSource } from "../../src/mail/source.ts";

type Draft = [label: string, from: string, subject: string, text: string, site: string];

/** The label, sender and linked site for each column of `other-languages.txt`. */
const KINDS: [Label, string, string][] = [
  ["ham", "Mercato <orders@mercato.example>", "mercato.example"],
  ["ham", "Portal <no-reply@portal.example>", "portal.example"],
  ["ham", "Voyago <info@voyago.example>", "links.example"],
  ["ham", "Mia <mia.k@mail.example>", ""],
  ["spam", "Service <info@host-41.example>", "verify.example"],
  ["spam", "Lotto <agent77@mail.example>", ""],
];

function rowsOf(name: string): string[][] {
  const lines = readFileSync(`scripts/starter/made-up/${name}.txt`, "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split("|"));
}

function draftsOf([, ...columns]: string[]): Draft[] {
  return KINDS.map(([label, from, site], index) => {
    const [subject = "", ...text] = (columns[index] as string).split(": ");
    return [label, from, subject, text.join(": "), site];
  });
}

/** Each comes as plain text and as HTML, so that its form says nothing. */
function lessonsOf([label, from, subject, text, site]: Draft): Promise<Lesson>[] {
  const link = site && `https://${site}/`;
  const bodies = { plain: `${text}\n${link}`, html: `<p>${text}</p>${link && `<a href="${link}">→</a>`}` };
  return Object.entries(bodies).map(async ([type, body]) => {
    const raw = `From: ${from}\nSubject: ${subject}\nContent-Type: text/${type}; charset=utf-8\n\n${body}\n`;
    const excerpt = await readExcerpt(splitSource(Buffer.from(raw).toString("latin1")));
    return { label: label as Label, excerpt };
  });
}

export function madeUpMail(): Promise<Lesson[]> {
  const drafts = [...(rowsOf("english") as Draft[]), ...rowsOf("other-languages").flatMap(draftsOf)];
  return Promise.all(drafts.flatMap(lessonsOf));
}
