import { escapeRegExp } from "es-toolkit";
import { NAMES } from "./mailbox.ts";
import { Selection } from "./selection.ts";

const SYSTEM_FLAGS = "\\Answered \\Flagged \\Draft \\Deleted \\Seen";
const UID_VALIDITY = 1;
const SYSTEM_LABELS = {
  [NAMES.inbox]: "\\Inbox",
  [NAMES.sent]: "\\Sent",
  [NAMES.junk]: "\\Spam",
  [NAMES.trash]: "\\Trash",
  "[Gmail]/Drafts": "\\Draft",
  "[Gmail]/Important": "\\Important",
};

const doNothing = () => {};
const canonical = (name) => name.replace(/^inbox$/i, NAMES.inbox);

/** Each takes the session, the command's words and its literal, and may give a response code. */
export const COMMANDS = {
  CAPABILITY({ send }) {
    send("* CAPABILITY IMAP4rev1 UIDPLUS MOVE CHILDREN SPECIAL-USE X-GM-EXT-1");
  },
  LOGIN(session, [user]) {
    session.mailbox = session.server.mailboxOf(user);
  },
  LOGOUT({ send }) {
    send("* BYE");
  },
  NOOP: doNothing,
  CHECK: doNothing,
  SUBSCRIBE: doNothing,
  UNSUBSCRIBE: doNothing,
  // Gmail expunges a message as soon as it is flagged as deleted.
  EXPUNGE: doNothing,
  "UID EXPUNGE": doNothing,
  LIST: (session, [, pattern]) => list(session, "LIST", pattern),
  LSUB: (session, [, pattern]) => list(session, "LSUB", pattern),
  CREATE: ({ mailbox }, [name]) => mailbox.createFolder(name),
  RENAME: ({ mailbox }, [from, to]) => mailbox.renameFolder(from, to),
  DELETE: ({ mailbox }, [name]) => mailbox.deleteFolder(name),

  STATUS({ mailbox, send }, [name]) {
    const { nextUid, uids } = mailbox.folder(canonical(name));
    const unseen = [...uids.keys()].filter(({ flags }) => !flags.has("\\Seen")).length;
    send(`* STATUS "${name}" (MESSAGES ${uids.size} RECENT 0 UIDNEXT ${nextUid} UNSEEN ${unseen})`);
  },

  SELECT(session, [name]) {
    const { mailbox, send } = session;
    const folder = mailbox.folder(canonical(name));
    send(`* FLAGS (${SYSTEM_FLAGS})`);
    send(`* OK [PERMANENTFLAGS (${SYSTEM_FLAGS} \\*)] Flags permitted`);
    send(`* OK [UIDVALIDITY ${UID_VALIDITY}] UIDs valid`);
    send(`* OK [UIDNEXT ${folder.nextUid}] Predicted next UID`);
    session.selection = new Selection(canonical(name), folder, send);
    return "READ-WRITE";
  },

  CLOSE(session) {
    session.selection = undefined;
  },

  async APPEND({ mailbox }, [name, ...options], literal) {
    const flags = options.find((option) => /^[\\$a-z]/i.test(option))?.split(" ") ?? [];
    return `APPENDUID ${UID_VALIDITY} ${await mailbox.add(canonical(name), literal, flags)}`;
  },

  "UID FETCH"({ selection, send }, [set, items]) {
    selection.reportChanges();
    for (const { number, uid, message } of selection.pick(set))
      send(`* ${number} FETCH (UID ${uid} ${describe(message, items, selection.name)})`);
  },

  "UID STORE"({ mailbox, selection }, [set, action, list]) {
    if (!/^[+-]FLAGS/i.test(action)) throw new Error(`${action} is not supported`);
    const change = action.startsWith("+") ? "add" : "delete";
    for (const { message } of selection.pick(set)) {
      for (const flag of list.split(" ")) message.flags[change](flag);
      if (message.flags.delete("\\Deleted")) mailbox.expunge(message, selection.name);
    }
  },

  /** Only by Message-ID, which is how Thunderbird finds a copy that it has made. */
  "UID SEARCH"({ selection, send }, words) {
    const isWanted = ({ message }) => words.some((word) => [word, `<${word}>`].includes(message.messageId));
    const uids = selection
      .pick("1:*")
      .filter(isWanted)
      .map(({ uid }) => uid);
    send(["* SEARCH", ...uids].join(" "));
  },

  "UID COPY": ({ mailbox, selection }, [set, name]) =>
    transfer(selection.pick(set), (message) => mailbox.copy(message, canonical(name))),

  "UID MOVE": ({ mailbox, selection }, [set, name]) =>
    transfer(selection.pick(set), (message) => mailbox.move(message, selection.name, canonical(name))),
};

function list({ mailbox, send }, verb, pattern) {
  const wanted = new RegExp(
    `^${escapeRegExp(pattern).replaceAll("\\*", ".*").replaceAll("%", "[^/]*")}$`,
    "i",
  );
  const names = [...mailbox.folders.keys()];
  for (const name of names.filter((one) => wanted.test(one))) {
    const children = names.some((other) => other.startsWith(`${name}/`))
      ? "\\HasChildren"
      : "\\HasNoChildren";
    send(`* ${verb} (${`${children} ${mailbox.folder(name).attribute}`.trim()}) "/" "${name}"`);
  }
}

function transfer(rows, place) {
  if (rows.length === 0) return undefined;
  return `COPYUID ${UID_VALIDITY} ${rows.map(({ uid }) => uid)} ${rows.map(({ message }) => place(message))}`;
}

function describe(message, items, folder) {
  const [, peek, section] = /BODY(\.PEEK)?\[(.*?)\]/i.exec(items) ?? [];
  if (section !== undefined && !peek) message.flags.add("\\Seen");
  const parts = [];
  if (items.includes("X-GM-MSGID")) {
    const labels = [...message.labels].filter((label) => label !== folder);
    const quoted = labels.map((label) => JSON.stringify(SYSTEM_LABELS[label] ?? label));
    parts.push(`X-GM-MSGID ${message.id} X-GM-THRID ${message.id} X-GM-LABELS (${quoted.join(" ")})`);
  }
  if (items.includes("RFC822.SIZE")) parts.push(`RFC822.SIZE ${message.raw.length}`);
  parts.push(`FLAGS (${[...message.flags].join(" ")})`);
  if (section !== undefined) {
    const text = sectionOf(message.raw.toString("latin1"), section);
    parts.push(`BODY[${section}] {${text.length}}\r\n${text}`);
  }
  return parts.join(" ");
}

function sectionOf(raw, section) {
  const [header] = /^.*?(\r?\n\r?\n|$)/s.exec(raw);
  if (section.startsWith("HEADER")) return header;
  return section === "TEXT" ? raw.slice(header.length) : raw;
}
