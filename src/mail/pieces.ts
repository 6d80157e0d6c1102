const PIECE_LENGTH = 250_000;

/** Rewrites a long text piece by piece: millions of replacements in one call would fill the memory. */
export function rewriteInPieces(text: string, rewrite: (piece: string) => string): string {
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    // A piece ends with a line, unless that line is itself huge.
    end += text.slice(end, end + PIECE_LENGTH).indexOf("\n") + 1;
    pieces.push(rewrite(text.slice(start, end)));
  }
  return pieces.join("");
}

/** Drops what `quoting` matches before the lines that an mbox file has quoted as ">From ". */
export function unescapeFromLines(text: string, quoting: RegExp): string {
  return rewriteInPieces(text, (piece) => (piece.includes(">From ") ? piece.split(quoting).join("") : piece));
}
