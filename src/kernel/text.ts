// Texts as they cross from JavaScript, which has a native encoder only for UTF-8.

let inbox: usize = 0;
let kept: usize = 0;

/** Room for the UTF-8 of the next text. */
export function reserve(bytes: i32): usize {
  inbox = heap.alloc(bytes);
  return inbox;
}

/** The text that was written there. If it has as many bytes as characters, it is ASCII. */
export function received(bytes: i32, length: i32): string {
  if (bytes > length) return String.UTF8.decodeUnsafe(inbox, bytes);
  const text = newText(length);
  for (let at = 0; at < length; at++) setCode(text, at, load<u8>(inbox + at));
  return text;
}

/** All that has been made so far will outlive `forget`. */
export function keep(): void {
  kept = heap.alloc(0) - __heap_base;
}

/** There is no garbage collector: what one message needed is dropped at once, before the next. */
export function forget(): void {
  heap.reset();
  heap.alloc(kept);
}

/** With no check of the bounds. */
export function codeAt(text: string, at: i32): i32 {
  return load<u16>(changetype<usize>(text) + ((at as usize) << 1));
}

export function setCode(text: string, at: i32, code: i32): void {
  store<u16>(changetype<usize>(text) + ((at as usize) << 1), code);
}

/** To be filled by `setCode`. */
export function newText(length: i32): string {
  return changetype<string>(__new((length as usize) << 1, idof<string>()));
}

export function isSpace(code: i32): bool {
  return code === 32 || (code >= 9 && code <= 13 && code !== 11);
}

export function toLower(code: i32): i32 {
  return ((code - 65) as u32) < 26 ? code | 32 : code;
}

export function isLetter(code: i32): bool {
  return (((code | 32) - 97) as u32) < 26;
}

export function isDigit(code: i32): bool {
  return ((code - 48) as u32) < 10;
}

/** -1 if it is no such digit. */
export function hexValue(code: i32): i32 {
  if (isDigit(code)) return code - 48;
  return (((code | 32) - 97) as u32) < 6 ? (code | 32) - 87 : -1;
}

/** Markup ignores the case of ASCII letters only. */
export function lowerSlice(text: string, start: i32, end: i32): string {
  const slice = newText(end - start);
  for (let at = start; at < end; at++) setCode(slice, at - start, toLower(codeAt(text, at)));
  return slice;
}

/** Whether `word`, which is in lower case, stands at this place. */
export function hasAt(text: string, at: i32, word: string): bool {
  if (at + word.length > text.length) return false;
  for (let index = 0; index < word.length; index++)
    if (toLower(codeAt(text, at + index)) !== codeAt(word, index)) return false;
  return true;
}

/** The place of the next such character before `end`, or else `end`. */
export function find(text: string, wanted: i32, start: i32, end: i32): i32 {
  let at = start;
  while (at < end && codeAt(text, at) !== wanted) at++;
  return min(at, end);
}
