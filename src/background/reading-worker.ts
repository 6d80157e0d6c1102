// Parses mail beside the event page, which meanwhile fetches and scores, and is not held up by a huge message.

import { expose } from "comlink";
import type { Excerpt } from "../mail/excerpt.ts";
import { readExcerpt } from "../mail/read.ts";
import { fingerprint, splitSource } from "../mail/source.ts";

export interface Digest {
  excerpt: Excerpt;
  fingerprint: string;
}

export type DigestMessage = typeof digestMessage;

async function digestMessage(raw: string): Promise<Digest> {
  const source = splitSource(raw);
  const [print, excerpt] = await Promise.all([fingerprint(source), readExcerpt(source)]);
  return { excerpt, fingerprint: print };
}

expose(digestMessage);
