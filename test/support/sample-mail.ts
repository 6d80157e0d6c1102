// Made-up mail for the tests and the demo. Every address is in a reserved example domain.

const DAY_MS = 86_400_000;

const GOOD = {
  senders: [
    "Garden Club <rota@garden-club.example>",
    "Project Office <office@work.example>",
    "Town Library <desk@library.example>",
    "Choir <news@choir.example>",
  ],
  subjects: [
    "Notes from Tuesday",
    "Rota for next month",
    "Draft agenda",
    "Rehearsal moved",
    "Your reserved book",
  ],
  sentences: [
    "The minutes of our last meeting are in the shared folder.",
    "Could we move the review to Thursday afternoon?",
    "I have added my comments to the second draft of the budget.",
    "The seedlings in the greenhouse need watering on Saturday.",
    "Rehearsal starts at seven in the small hall, please bring a pencil.",
    "The book you reserved is waiting at the front desk until Friday.",
    "Thanks for helping with the schedule, it looks much clearer.",
    "Let me know if the train times work for everyone.",
  ],
  mailer: "Postbox Desk 4.2",
};

const BAD = {
  senders: [
    "PRIZE DEPARTMENT <winner@lucky-draw.example>",
    "Discount Pharmacy <sales@cheap-pills.example>",
    "Crypto Profits <rich@fast-coins.example>",
    "Account Security <verify@secure-login.example>",
  ],
  subjects: [
    "You have WON!",
    "Cheap pills 90% off",
    "Double your bitcoin",
    "URGENT: verify now",
    "Claim your bonus",
  ],
  sentences: [
    "Congratulations! You have been selected to receive $1,000,000 cash!",
    "Click here now to claim your exclusive free bonus!",
    "Order cheap pills online, no prescription needed!",
    "Guaranteed profits, double your bitcoin overnight with zero risk!",
    "Your account will be suspended unless you verify your password immediately!",
    "Limited offer, act now, 100% satisfaction guaranteed!",
    "Send your bank details to release the inheritance funds!",
    "Visit http://offers.lucky-draw.example/claim to unsubscribe or win!",
  ],
  mailer: "BulkBlaster Pro",
};

let serial = 0;

/** Builds a message. `headers` adds to or, with undefined, removes from the usual ones. */
export function compose({ from, subject, body, daysAgo = 0, headers = {} }) {
  const date = new Date(Date.now() - daysAgo * DAY_MS).toUTCString().replace("GMT", "+0000");
  const domain = /@([\w.-]+)/.exec(from)[1];
  const fields = {
    Received: `from mail.${domain} by mx.home.example with ESMTP; ${date}`,
    From: from,
    To: "ann@home.example",
    Subject: subject,
    Date: date,
    "Message-ID": `<${process.pid}.${++serial}@${domain}>`,
    "Content-Type": "text/plain; charset=utf-8",
    ...headers,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}: ${value}`],
  );
  return { subject, raw: `${lines.join("\r\n")}\r\n\r\n${body}\r\n` };
}

function sample({ senders, subjects, sentences, mailer }, { headers = {}, ...changes }) {
  const number = ++serial;
  // Multiplying by a large odd number spreads consecutive serials over the choices.
  const pick = (choices, salt) => choices[(Math.imul(number * 8 + salt, 0x9e3779b1) >>> 16) % choices.length];
  return compose({
    from: pick(senders, 0),
    subject: `${pick(subjects, 1)} (${number})`,
    body: [2, 3, 4, 5].map((salt) => pick(sentences, salt)).join("\r\n"),
    headers: { "X-Mailer": mailer, ...headers },
    ...changes,
  });
}

export const ham = (changes = {}) => sample(GOOD, changes);
export const spam = (changes = {}) => sample(BAD, changes);

/** Like nothing that Thresher has learned, so that it is unsure. */
export function stranger(changes = {}) {
  const word = (salt) => (Math.imul(serial * 8 + salt, 0x9e3779b1) >>> 0).toString(36);
  return compose({
    from: `${word(0)}@${word(1)}.example`,
    subject: `${word(2)} ${word(3)}`,
    body: `${word(4)} ${word(5)} ${word(6)}`,
    ...changes,
  });
}

export function sent(changes = {}) {
  const headers = { Received: undefined, To: "Allotments <plots@allotments.example>", ...changes.headers };
  return ham({ from: "ann@home.example", ...changes, headers });
}

export function several(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The mail of the last few weeks. */
export function history(count = 30) {
  const dated = (make) => (index) => make({ daysAgo: 3 + (30 * (count - index)) / count });
  return {
    ham: several(count, dated(ham)),
    spam: several(count, dated(spam)),
    sent: several(5, dated(sent)),
  };
}

/** An honest offer: a little like the ham, and a little like the spam. */
export function offer() {
  const body = "Order now and collect them on Saturday. Limited offer, free delivery!";
  return compose({ from: "Farm Shop <offers@farm-shop.example>", subject: "Seed potatoes are in", body });
}
