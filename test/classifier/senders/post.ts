// Mail for a user whose provider, home.example, checks senders.

import { defaultMethod } from "../../../src/classifier/default/method.ts";
import { Engine } from "../../../src/classifier/engine.ts";
import { addressIn } from "../../../src/mail/addresses.ts";
import { read } from "../../support/reading.ts";
import { compose, history } from "../../support/sample-mail.ts";

export const BANK = "Harbour Bank <alerts@harbourbank.example>";
export const FRIEND = "Garden Warden <warden@gmail.com>";

export const passFor = (site) => `dkim=pass header.d=${site}; dmarc=pass header.from=${site}`;
export const link = (target, text) => `<a href="${target}">${text}</a>`;

/** The provider vouches for the From address unless `checks` says otherwise. With null, it does not check. */
export function mail(
  from,
  { checks = passFor(addressIn(from).split("@")[1]), links = "", headers = {}, body } = {},
) {
  const { raw } = compose({
    from,
    subject: "Your statement is ready",
    body: `<p>${body ?? "The statement for last month is in the shared folder. Let me know if it works for everyone."}</p>${links}`,
    headers: { "Content-Type": "text/html; charset=utf-8", ...headers },
  });
  return read(checks === null ? raw : `Authentication-Results: mx.home.example; ${checks}\r\n${raw}`);
}

/** An engine that knows the sample mail, and `good` besides. */
export async function engineKnowing(...good) {
  const engine = new Engine(defaultMethod);
  const { ham, spam } = history(12);
  for (const [index, message] of ham.entries()) {
    engine.learn({ label: "ham", excerpt: await read(message.raw) });
    engine.learn({ label: "spam", excerpt: await read(spam[index].raw) });
  }
  for (const excerpt of good) engine.learn({ label: "ham", excerpt: await excerpt });
  return engine;
}
