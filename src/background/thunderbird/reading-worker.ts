// Parses mail beside the event page, which meanwhile fetches and scores, and is not held up by a huge message.

import { expose } from "comlink";
import { peopleIn } from "../../mail/contacts.ts";
import { readExcerpt } from "../../mail/read.ts";
import { fingerprint, splitSource } from "../../mail/source.ts";
import type { Content } from "./port.ts";

const parser = { contentOf, peopleIn };
export type Parser = typeof parser;

async function contentOf(raw: string): Promise<Content> {
  const source = splitSource(raw);
  const [print, excerpt] = await Promise.all([fingerprint(source), readExcerpt(source)]);
  return { excerpt, fingerprint: print };
}

expose(parser);
