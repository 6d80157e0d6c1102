import { createServer } from "node:net";
import { serveImap } from "./gmail/connection.ts";
import { Mailbox, NAMES } from "./gmail/mailbox.ts";
import { MailServer, PASSWORD } from "./mail-server.ts";
import { listen } from "./net.ts";

/** An IMAP server that Thunderbird takes for Gmail. A message has one copy for each label, and one in All Mail. */
export class Gmail extends MailServer {
  names = NAMES;
  #mailboxes = new Map();

  /** `latencyMs` holds up each command. */
  static async start({ latencyMs = 0 } = {}) {
    const server = Object.assign(new Gmail(), { latencyMs });
    server.listener = await listen(createServer({ noDelay: true }, (socket) => serveImap(socket, server)));
    server.account = { type: "imap", port: server.listener.port, password: PASSWORD };
    return server;
  }

  async stop() {
    this.listener.close();
  }

  mailboxOf(user) {
    if (!this.#mailboxes.has(user)) this.#mailboxes.set(user, new Mailbox());
    return this.#mailboxes.get(user);
  }

  /** Gives the last message's UID. */
  async deliver(user, folder, messages, flags = []) {
    let uid = 0;
    for (const { raw } of messages) uid = await this.mailboxOf(user).add(folder, Buffer.from(raw), flags);
    return uid;
  }

  async contents(user) {
    return [...this.mailboxOf(user).folders].flatMap(([folder, { uids }]) =>
      [...uids].map(([{ subject, flags }, uid]) => ({ folder, subject, flags: [...flags], uid })),
    );
  }

  async createFolder(user, folder) {
    this.mailboxOf(user).createFolder(folder);
  }

  async move(user, message, destination) {
    const stored = this.#find(user, message);
    const [source] = this.mailboxOf(user).foldersOf(stored);
    this.mailboxOf(user).move(stored, source, destination);
  }

  async setFlags(user, message, { add = [], remove = [] }) {
    const { flags } = this.#find(user, message);
    for (const flag of add) flags.add(flag);
    for (const flag of remove) flags.delete(flag);
  }

  #find(user, { subject }) {
    return [...this.mailboxOf(user).messages].find((message) => message.subject === subject);
  }
}
