import { randomUUID } from "node:crypto";
import { openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Excerpt } from "../mail/excerpt.ts";
import { naming, OWNER_ONLY } from "./files.ts";

export interface Spooled {
  offset: number;
  length: number;
}

/** Keeps excerpts on disk until the command ends, so that any amount of mail can be reordered and read again. */
export class ExcerptSpool {
  readonly #path = join(tmpdir(), `thresher-${randomUUID()}`);
  readonly #file = naming(this.#path, "write", () => openSync(this.#path, "wx+", OWNER_ONLY));
  #length = 0;

  constructor() {
    // Without a name it vanishes with the process, however that ends.
    unlinkSync(this.#path);
  }

  put(excerpt: Excerpt): Spooled {
    const bytes = Buffer.from(JSON.stringify(excerpt));
    naming(this.#path, "write", () => writeFileSync(this.#file, bytes));
    this.#length += bytes.length;
    return { offset: this.#length - bytes.length, length: bytes.length };
  }

  get({ offset, length }: Spooled): Excerpt {
    const bytes = Buffer.allocUnsafe(length);
    readSync(this.#file, bytes, 0, length, offset);
    return JSON.parse(bytes.toString());
  }
}
