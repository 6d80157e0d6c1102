const RUN_OF_INVISIBLES = /(\p{Default_Ignorable_Code_Point})\p{Default_Ignorable_Code_Point}+/gu;
// Invisible characters count as space here only when they stand between spaces.
const RUN_OF_BLANKS = /[\s\u2800](?:[\s\u2800]|\p{Default_Ignorable_Code_Point}(?=\s|$))+|[^\S \n\ufeff]/gu;

/** Gathers text up to a limit. Runs of blanks are squeezed first, so padding cannot use up the room. */
export class TextBuffer {
  #text = "";
  #endsInBlank = true;
  #endsInLetter = false;

  constructor(private readonly limit: number) {}

  get isFull(): boolean {
    return this.#text.length >= this.limit;
  }

  get endsInLetter(): boolean {
    return this.#endsInLetter;
  }

  add(text: string): void {
    for (let start = 0; start < text.length && !this.isFull; start += this.limit) {
      const squeezed = text
        .slice(start, start + this.limit)
        .replace(RUN_OF_INVISIBLES, "$1")
        .replace(RUN_OF_BLANKS, (run) => (run.includes("\n") ? "\n" : " "));
      const piece = this.#endsInBlank ? squeezed.replace(/^[ \n]/, "") : squeezed;
      if (piece === "") continue;
      this.#text += piece;
      const last = piece.slice(-1);
      this.#endsInBlank = last === " " || last === "\n";
      this.#endsInLetter = /\p{L}/u.test(last);
    }
  }

  toString(): string {
    return this.#text.slice(0, this.limit).trim();
  }
}
