import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Mailbox, NAMES } from "./exchange/mailbox.ts";
import { OPERATIONS } from "./exchange/operations.ts";
import { readRequest, writeResponse } from "./exchange/soap.ts";
import { MailServer, PASSWORD } from "./mail-server.ts";
import { listen, sleep } from "./net.ts";

/** An Exchange Web Services server. Of IMAP's flags it knows \Seen and \Flagged. */
export class Exchange extends MailServer {
  names = NAMES;
  /** The name of each operation that Thunderbird has asked for. */
  requests = [];
  #mailboxes = new Map();

  /** `latencyMs` holds up each request. */
  static async start({ latencyMs = 0 } = {}) {
    const server = Object.assign(new Exchange(), { latencyMs });
    server.listener = await listen(createServer((request, response) => server.#serve(request, response)));
    server.account = { type: "ews", port: server.listener.port, password: PASSWORD };
    return server;
  }

  async stop() {
    this.listener.close();
  }

  async deliver(user, folder, messages, flags = []) {
    const mailbox = this.#mailboxOf(user);
    for (const { raw } of messages) await mailbox.add(mailbox.folderAt(folder), Buffer.from(raw), flags);
  }

  async contents(user) {
    const mailbox = this.#mailboxOf(user);
    return [...mailbox.items.values()].map(({ folderId, mail, flags }) => ({
      folder: mailbox.pathOf(folderId),
      subject: mail.subject,
      flags: [...flags],
    }));
  }

  async createFolder(user, folder) {
    const mailbox = this.#mailboxOf(user);
    const names = folder.split("/");
    const name = names.pop();
    mailbox.createFolder(mailbox.folderAt(names.join("/")), name);
  }

  async move(user, message, destination) {
    const mailbox = this.#mailboxOf(user);
    mailbox.move(this.#find(user, message), mailbox.folderAt(destination));
  }

  async setFlags(user, message, changes) {
    this.#mailboxOf(user).setFlags(this.#find(user, message), changes);
  }

  #find(user, { subject }) {
    return [...this.#mailboxOf(user).items.values()].find(({ mail }) => mail.subject === subject);
  }

  #mailboxOf(user) {
    if (!this.#mailboxes.has(user)) this.#mailboxes.set(user, new Mailbox());
    return this.#mailboxes.get(user);
  }

  async #serve(request, response) {
    const credentials = request.headers.authorization?.replace("Basic ", "");
    if (!credentials) return response.writeHead(401, { "WWW-Authenticate": 'Basic realm="Exchange"' }).end();
    const [user] = atob(credentials).split(":");
    try {
      const operation = readRequest(await text(request));
      this.requests.push(operation.name);
      if (!OPERATIONS[operation.name]) throw new Error(`${operation.name} is not supported`);
      await sleep(this.latencyMs);
      const results = await OPERATIONS[operation.name](this.#mailboxOf(user), operation);
      response.writeHead(200, { "Content-Type": "text/xml; charset=utf-8" });
      response.end(writeResponse(operation.name, results));
    } catch (error) {
      if (request.complete) console.error("The Exchange test server failed:", error);
      response.writeHead(500).end();
    }
  }
}
