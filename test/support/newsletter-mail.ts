import { ham, several } from "./sample-mail.ts";

export const SHOP = "news@seed-shop.example";
/** Longer than an excerpt keeps of a header. */
export const UNSUBSCRIBE_PAGE = `https://mail.seed-shop.example/leave?token=${"a1".repeat(300)}`;

export function newsletter({
  dmarc = "pass",
  wayOut = `<${UNSUBSCRIBE_PAGE}>`,
  from = SHOP,
  daysAgo = 0,
} = {}) {
  const { subject, raw } = ham({
    from: `Seed Shop <${from}>`,
    daysAgo,
    headers: { "List-Unsubscribe": wayOut },
  });
  const report = `Authentication-Results: mx.home.example; dmarc=${dmarc} header.from=${from.split("@")[1]}\r\n`;
  return { subject, raw: dmarc ? report + raw : raw };
}

export const pastNewsletters = (changes = {}) =>
  several(3, (index) => newsletter({ ...changes, daysAgo: 5 + 7 * index }));
