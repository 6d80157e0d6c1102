// A shape has one symbol for each run of letters or digits, and the other characters as they are.

const AS_IT_IS = 1;

/** `symbols` gives the symbol for each class of characters. */
function shaper(symbols: Record<string, RegExp>): (text: string, limit: number) => string {
  const known = new Uint8Array(0x10000);
  const lookUp = (code: number): number => {
    const symbol = Object.keys(symbols).find((key) => symbols[key]?.test(String.fromCharCode(code)));
    known[code] = symbol?.charCodeAt(0) ?? AS_IT_IS;
    return known[code];
  };
  return (text, limit) => {
    const shape: number[] = [];
    for (let at = 0, last = 0, length = 0; at < text.length && length < limit; at++) {
      const code = text.charCodeAt(at);
      const symbol = known[code] || lookUp(code);
      if (symbol === AS_IT_IS) shape[length++] = code;
      else if (symbol !== last) shape[length++] = symbol;
      last = symbol;
    }
    return String.fromCharCode(...shape);
  };
}

/** "Ann <ann42@home.example>" has the shape "Aa <a9@a.a>". */
export const shapeOf = shaper({ a: /[\p{Ll}\p{Lo}\p{Lm}\p{M}]/u, A: /\p{Lu}/u, 9: /\d/ });
/** The same, with no regard to case. */
export const roughShapeOf = shaper({ a: /\p{L}/u, 9: /\d/ });
