import { compose, several } from "./sample-mail.ts";

export const BANK = "notices@harbourbank.example";
let serial = 0;

/** A notice from the bank, as its provider confirmed it, unless `changes` say otherwise. */
export function bankNotice({
  from = `Harbour Bank <${BANK}>`,
  dmarc = "pass",
  site = "harbourbank.example",
  daysAgo = 0,
} = {}) {
  const domain = /@([\w.-]+)/.exec(from)[1];
  const { subject, raw } = compose({
    from,
    daysAgo,
    subject: `Your statement is ready (${++serial})`,
    body: `Your monthly statement is ready to view.\r\nSign in at https://${site}/statements to read it.`,
  });
  return {
    subject,
    raw: `Authentication-Results: mx.home.example; dmarc=${dmarc} header.from=${domain}\r\n${raw}`,
  };
}

export const pastNotices = () => several(6, (index) => bankNotice({ daysAgo: 5 + 5 * index }));
export const forgedNotice = () => bankNotice({ dmarc: "fail", site: "sign-in-now.example" });
export const lookAlikeNotice = () =>
  bankNotice({ from: "Harbour Bank <notices@harbourbamk.example>", site: "harbourbamk.example" });
