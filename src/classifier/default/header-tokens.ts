import { type Excerpt, headerValue, type NamedAddress } from "../../mail/excerpt.ts";
import { Features } from "./features.ts";
import { accusationsIn, failedChecks, isVerdictHeader } from "./server-verdicts.ts";
import { roughShapeOf, shapeOf } from "./shapes.ts";
import { undisguise } from "./undisguise.ts";

// What the author's own mail program writes. Lists and relays add dozens more, which would drown these.
const AUTHOR_HEADER =
  /^(?:from|to|cc|reply-to|subject|date|message-id|mime-version|content-.*|x-mailer|user-agent|in-reply-to|references|x-priority|x-msmail-priority|x-mimeole|organization|importance)$/;
// A date says when, which is the same for the ham and the spam of a day.
const DATE = /(?:\w{3}, )?\d\d? \w{3} \d{2,4} \d\d?:\d\d(?::\d\d)?/g;
const MAX_AUTHOR_WORDS = 16;
const MAX_SHAPE_LENGTH = 40;
const MAX_MARKS = 24;

const MAX_REMEMBERED_HEADERS = 2000;

/** What one header adds to each view, if it belongs there. */
interface HeaderTokens {
  author?: Features;
  route: Features;
  isVerdict: boolean;
  /** Made when first asked for. */
  marks?: number[];
}

// About half of a message's headers are, letter for letter, those of an earlier one.
const remembered = new Map<string, HeaderTokens>();

/** Fills two views: `author`, who wrote the message and with what; `route`, every header, and so how it came. */
export function addHeaderTokens(excerpt: Excerpt, author: Features, route: Features): void {
  const authorNames: string[] = [];
  const routeNames: string[] = [];
  for (const [name, value] of excerpt.headers) {
    const tokens = route.names ? tokensOf(name, value, true) : recall(name, value);
    route.addAll(tokens.route);
    if (!tokens.isVerdict) routeNames.push(name);
    if (!tokens.author) continue;
    author.addAll(tokens.author);
    authorNames.push(name);
  }
  if (headerValue(excerpt, "from")) route.addTokens("from:name:", [nameAgainstAddress(excerpt.from)]);
  route.addTokens("server:", failedChecks(excerpt));
  author.addTokens("header:", authorNames, true);
  route.addTokens("header:", routeNames, true);
}

/** The slots by which to recognise a header that a server wrote: its name, its shape and its first words. */
export function marksOf(name: string, value: string): readonly number[] {
  const tokens = recall(name, value);
  if (tokens.author) return [];
  if (!tokens.marks) {
    const features = new Features(false);
    features.addTokens("header:", [name.toLowerCase()]);
    features.addAll(tokens.route);
    const slots = features.distinctSlots();
    tokens.marks = slots.length > MAX_MARKS ? [...slots.slice(0, MAX_MARKS), ...slots.slice(-1)] : slots;
  }
  return tokens.marks;
}

function recall(name: string, value: string): HeaderTokens {
  // Joining copies the text. A slice of a message would keep the whole message in memory.
  const line = [name, value].join(":");
  let tokens = remembered.get(line);
  if (!tokens) {
    if (remembered.size >= MAX_REMEMBERED_HEADERS) remembered.clear();
    tokens = tokensOf(name, value, false);
    remembered.set(line, tokens);
  }
  return tokens;
}

function tokensOf(writtenName: string, value: string, named: boolean): HeaderTokens {
  const name = writtenName.toLowerCase();
  const route = new Features(named);
  if (isVerdictHeader(name)) {
    route.addTokens("server:", accusationsIn(name, value));
    return { route, isVerdict: true };
  }
  const context = `${name}:`;
  const words = route.read(undisguise(value.replace(DATE, "")));
  route.addWords(context, words, true);
  route.addTokens(`${context}shape:`, [roughShapeOf(value.slice(0, 4 * MAX_SHAPE_LENGTH), MAX_SHAPE_LENGTH)]);

  if (!AUTHOR_HEADER.test(name)) return { route, isVerdict: false };
  const author = new Features(named);
  const shape = shapeOf(value, value.length);
  author.addWords(context, words, true, MAX_AUTHOR_WORDS);
  author.addTokens(`${context}shape:`, [
    shape.slice(0, MAX_SHAPE_LENGTH),
    `${shape.slice(0, 6)}…`,
    `…${shape.slice(-4)}`,
  ]);
  return { author, route, isVerdict: false };
}

export function nameAgainstAddress({ name, address }: NamedAddress): string {
  const plain = undisguise(name)
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|\S+@\S+/gu, "");
  const words = plain.match(/\p{L}{3,}/gu) ?? [];
  if (words.some((word) => address.includes(word))) return "fits the address";
  // An address cannot be expected to hold a name in another script.
  return /[a-z]{3}/.test(plain) ? "unlike the address" : "none";
}
