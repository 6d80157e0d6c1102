/** In lower case, without comments or escapes. */
export type Declaration = [property: string, value: string];

/** From the kernel's lines, weakest first. */
export function parseDeclarations(lines: string): Declaration[] {
  const usual: Declaration[] = [];
  const important: Declaration[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end + 1) {
    const colon = lines.indexOf(":", start);
    end = lines.indexOf("\n", colon);
    const isImportant = lines[start] === "!";
    (isImportant ? important : usual).push([
      lines.slice(isImportant ? start + 1 : start, colon),
      lines.slice(colon + 1, end),
    ]);
  }
  return usual.concat(important);
}
