const RUN_OF_INVISIBLES = /(\p{Default_Ignorable_Code_Point})\p{Default_Ignorable_Code_Point}+/gu;
// Invisible characters count as space here only when they stand between spaces.
const RUN_OF_BLANKS = /[\s\u2800](?:[\s\u2800]|\p{Default_Ignorable_Code_Point}(?=\s|$))+|[^\S \n\ufeff]/gu;
const NOT_BLANK = /[^\s\p{Default_Ignorable_Code_Point}]/u;
const BEYOND_ASCII = /[^\0-\x7f]/;

const isBlank = (text: string | undefined): boolean => text === " " || text === "\n";

function squeeze(text: string): string {
  // The same result for ASCII, without a call for each run.
  if (!BEYOND_ASCII.test(text))
    return text.replace(/[^\S\n]{2,}|[^\S\n ]/g, " ").replace(/ \n\s*|\n\s+/g, "\n");
  return text
    .replace(RUN_OF_INVISIBLES, "$1")
    .replace(RUN_OF_BLANKS, (run) => (run.includes("\n") ? "\n" : " "));
}

/** Gathers text up to a limit. Runs of blanks are squeezed first, so padding cannot use up the room. */
export class TextBuffer {
  #text = "";
  #last = " ";

  constructor(private readonly limit: number) {}

  get isFull(): boolean {
    return this.#text.length >= this.limit;
  }

  get endsInLetter(): boolean {
    return /\p{L}/u.test(this.#last);
  }

  add(text: string): void {
    // Most calls bring only the blank for a tag, or the line break between two.
    if (isBlank(this.#last) && (isBlank(text) || !NOT_BLANK.test(text))) return;
    for (let start = 0; start < text.length && !this.isFull; start += this.limit) {
      const squeezed = isBlank(text) ? text : squeeze(text.slice(start, start + this.limit));
      if (isBlank(this.#last) && !NOT_BLANK.test(squeezed)) continue;
      const piece = isBlank(this.#last) && isBlank(squeezed[0]) ? squeezed.slice(1) : squeezed;
      this.#text += piece;
      this.#last = piece.slice(-1);
    }
  }

  toString(): string {
    return this.#text.slice(0, this.limit).trim();
  }
}
