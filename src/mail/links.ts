import { uniqBy } from "es-toolkit";
import type { Link } from "./excerpt.ts";
import { MAX_LINKS, MAX_LINKS_SEEN, MAX_NAME_LENGTH } from "./limits.ts";

const URL_IN_TEXT = /\b(?:https?:\/\/|www\.)[^\s<>"')\]]+/gi;
// Redirects carry their destination plainly, percent-encoded once or twice, or with "-" for "%".
const INNER_URL = /https?(?::|(?:%(?:25)?|-)3a)(?:\/|_|%(?:25)?2f){1,2}[^&\s]+/i;
const MAX_WRAPPERS = 3;
const MAX_URL_LENGTH = 4000;
/** The longest name that DNS resolves. */
const MAX_HOST_LENGTH = 253;

export function linksInText(text: string): Link[] {
  return (text.match(URL_IN_TEXT) ?? []).map((target) => ({ target, text: "" }));
}

/** The links that an excerpt keeps, from those written, in order of importance. */
export function chooseLinks(written: readonly Link[]): Link[] {
  const links = uniqBy(written, ({ target, text }) => `${target} ${text}`)
    .slice(0, MAX_LINKS_SEEN)
    .map(resolve);
  if (links.length <= MAX_LINKS) return links;
  // Many links to one place must not crowd out the only link to another, or one that is written as an address.
  const telling = uniqBy(links, ({ target, wrapped = "", text }) =>
    [target.split("/")[2], wrapped.split("/")[2], /^\S+\.\S+$/.test(text) && text.split("/", 3)].join(),
  );
  return [...new Set([...telling, ...links])].slice(0, MAX_LINKS);
}

function resolve({ target, text }: Link): Link {
  const url = parseWebUrl(target);
  const link = { target: url ? shortened(url) : target.slice(0, MAX_NAME_LENGTH), text: text.trim() };
  let destination = url;
  for (let depth = 0; destination && depth < MAX_WRAPPERS; depth++) {
    const inner = innerUrl(destination);
    if (!inner) break;
    destination = inner;
  }
  return destination && destination !== url ? { ...link, wrapped: shortened(destination) } : link;
}

function innerUrl({ pathname, search }: URL): URL | undefined {
  const written = INNER_URL.exec((pathname + search).slice(0, MAX_URL_LENGTH))?.[0];
  if (!written) return undefined;
  const encoded = /^https?-/i.test(written) ? written.replaceAll("-", "%").replaceAll("_", "/") : written;
  return parseWebUrl(unescape(encoded.includes("%253") ? unescape(encoded) : encoded));
}

/** As a browser would: user names, backslashes, escapes and odd numbers can all disguise a host. */
function parseWebUrl(written: string): URL | undefined {
  const absolute = written.replace(/^(?:\/\/|(?=www\.))/i, "http://");
  const url = URL.canParse(absolute) ? new URL(absolute) : undefined;
  return url?.protocol.startsWith("http") ? url : undefined;
}

function shortened({ protocol, host, pathname, search }: URL): string {
  const origin = `${protocol}//${host.slice(-MAX_HOST_LENGTH)}/`;
  return (origin + pathname.slice(1) + search).slice(0, Math.max(origin.length, MAX_NAME_LENGTH));
}
