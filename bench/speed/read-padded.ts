// Judges one padded message as the add-on does, and prints the milliseconds. Run with a limit on the heap.

import { readFileSync } from "node:fs";
import { defaultMethod } from "../../src/classifier/default/method.ts";
import { readExcerpt } from "../../src/mail/read.ts";
import { fingerprint, splitSource } from "../../src/mail/source.ts";
import { PITCH } from "../../test/support/padded-mail.ts";

const raw = readFileSync(0, "latin1");
const started = performance.now();
const source = splitSource(raw);
const [excerpt] = await Promise.all([readExcerpt(source), fingerprint(source)]);
defaultMethod.createModel().score(excerpt);
console.log(JSON.stringify({ ms: performance.now() - started, found: excerpt.text.includes(PITCH) }));
