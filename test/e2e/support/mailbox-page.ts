// Runs inside Thunderbird in place of the add-on, and lets a test call the real `Mailbox`.

import { findAll } from "../../../src/background/core/finding.ts";
import { openMailbox } from "../../../src/background/thunderbird/mailbox.ts";
import { PageClock } from "../../../src/background/thunderbird/page-clock.ts";

const events = [];
const clock = new PageClock(() => {});
const mailbox = openMailbox(new Worker("reading-worker.js"), (work) =>
  clock.stayAwake(() => work().catch((error) => events.push({ type: "failed", error: String(error) }))),
);
mailbox.connect({ chosenSpamFolder: () => "", isKnown: async () => true });
mailbox.listen(async (event) => void events.push(event));

const calls = {
  ...mailbox,
  all: (folder, query) => findAll(mailbox, folder, query),
  readAll: (messages) => Promise.all(messages.map(mailbox.read)),
  untilIdle: () => clock.untilIdle(),
  takeEvents: () => events.splice(0),
};
window.call = async (name, values) => JSON.stringify({ result: await calls[name](...JSON.parse(values)) });
