const MAX_REMEMBERED = 2000;
const MAX_KEY_LENGTH = 2000;

/** Keeps a function's recent results, which callers must not change. Mail repeats its headers and styles. */
export function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_KEY_LENGTH) return compute(text);
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      // Joining copies the text. A slice of a message would keep the whole message in memory.
      const copy = [text.slice(0, 1), text.slice(1)].join("");
      result = compute(copy);
      results.set(copy, result);
    }
    return result;
  };
}
