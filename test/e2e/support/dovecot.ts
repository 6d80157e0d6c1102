import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ImapFlow } from "imapflow";
import { configuration } from "./dovecot-configuration.ts";
import { MailServer, PASSWORD } from "./mail-server.ts";
import { connectTo, freePort } from "./net.ts";
import { SlowLink } from "./slow-link.ts";

export { PASSWORD };

const MAILDIR_FLAGS = { "\\Flagged": "F", "\\Answered": "R", "\\Seen": "S" };

/** An IMAP and POP server on loopback that accepts any user name. */
export class Dovecot extends MailServer {
  /**
   * - `folders`: the special folders that exist.
   * - `names`: other names for them, as in `{ junk: "Junk E-mail" }`.
   * - `specialUse`: whether the server says what they are for.
   * - `prefix`: "INBOX." puts every folder in that namespace.
   * - `move`: whether the server has the MOVE command.
   * - `slowLink`: puts a SlowLink with these options, `server.link`, between the server and Thunderbird.
   */
  static async start({
    folders = ["Junk", "Sent", "Trash", "Archive"],
    names = {},
    specialUse = true,
    prefix = "",
    move = true,
    slowLink = undefined,
  } = {}) {
    const server = new Dovecot();
    const nameOf = (use) => names[use.toLowerCase()] ?? use;
    const [junk, trash, sent, archive] = ["Junk", "Trash", "Sent", "Archive"].map(
      (use) => prefix + nameOf(use),
    );
    server.names = { inbox: "INBOX", junk, trash, sent, archive };
    server.prefix = prefix;
    server.directory = mkdtempSync(join(tmpdir(), "thresher-dovecot-"));
    server.imapPort = await freePort();
    server.popPort = await freePort();
    chmodSync(server.directory, 0o755);
    mkdirSync(join(server.directory, "mail"));
    chmodSync(join(server.directory, "mail"), 0o777);
    const named = Object.fromEntries(folders.map((use) => [use, nameOf(use)]));
    writeFileSync(
      join(server.directory, "dovecot.conf"),
      configuration(server, { folders: named, specialUse, prefix, move }),
    );
    await server.resume();
    server.link = slowLink && (await SlowLink.start(server.imapPort, slowLink));
    server.account = { type: "imap", port: server.link?.port ?? server.imapPort, password: PASSWORD };
    return server;
  }

  async resume() {
    this.process = spawn("/usr/sbin/dovecot", ["-F", "-c", join(this.directory, "dovecot.conf")], {
      stdio: "ignore",
    });
    (await connectTo(this.imapPort)).destroy();
  }

  async pause() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    // Left alone, open sessions would outlive the server.
    const children = spawnSync("pgrep", ["-P", String(this.process.pid)], { encoding: "utf8" }).stdout.match(
      /\d+/g,
    );
    this.process.kill();
    spawnSync("kill", ["-KILL", ...(children ?? [])]);
    await once(this.process, "exit");
  }

  async stop() {
    this.link?.stop();
    await this.pause();
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Runs `work` as a second mail program would. */
  async asClient(user, work) {
    const auth = { user, pass: PASSWORD };
    const client = new ImapFlow({
      host: "127.0.0.1",
      port: this.imapPort,
      secure: false,
      auth,
      logger: false,
    });
    await client.connect();
    try {
      return await work(client);
    } finally {
      await client.logout();
    }
  }

  /** Gives the last message's UID. */
  deliver(user, folder, messages, flags = []) {
    return this.asClient(user, async (client) => {
      let uid = 0;
      for (const { raw } of messages) ({ uid } = await client.append(folder, Buffer.from(raw), flags));
      return uid;
    });
  }

  /** Writes straight into the maildir, for thousands of messages. Takes no keywords. Gives the last UID. */
  deliverMany(user, folder, messages, flags = []) {
    const letters = flags
      .map((flag) => MAILDIR_FLAGS[flag])
      .sort()
      .join("");
    const batch = `${Math.floor(Date.now() / 1000)}.${randomUUID()}`;
    return this.asClient(user, async (client) => {
      // Dovecot makes the maildir on first use.
      await client.mailboxOpen(folder, { readOnly: true });
      await client.mailboxClose();
      for (const [index, { raw }] of messages.entries()) {
        const name = `${batch}.${String(index).padStart(7, "0")}:2,${letters}`;
        writeFileSync(join(this.#maildir(user, folder), "cur", name), raw);
      }
      return (await client.mailboxOpen(folder, { readOnly: true })).uidNext - 1;
    });
  }

  /** Renumbers a folder as a restore from backup does, which also drops every connection. */
  async renewUidValidity(user, folder) {
    await this.pause();
    const maildir = this.#maildir(user, folder);
    const indexes = readdirSync(maildir).filter((name) =>
      /^dovecot(-uidlist|\.index|\.list\.index)/.test(name),
    );
    for (const name of indexes) rmSync(join(maildir, name));
    await this.resume();
  }

  #maildir(user, folder) {
    const subdirectory =
      folder === "INBOX" ? "" : `.${folder.slice(this.prefix.length).replaceAll("/", ".")}`;
    return join(this.directory, "mail", user, subdirectory);
  }

  async createFolder(user, folder) {
    await this.asClient(user, (client) => client.mailboxCreate(folder));
  }

  /** Every message on the server, as `{ folder, subject, flags, uid }`. */
  contents(user) {
    return this.asClient(user, async (client) => {
      const found = [];
      for (const { path, flags: attributes } of await client.list()) {
        if (attributes.has("\\Noselect")) continue;
        if ((await client.mailboxOpen(path, { readOnly: true })).exists === 0) continue;
        for (const { envelope, flags, uid } of await client.fetchAll("1:*", {
          envelope: true,
          flags: true,
        })) {
          if (envelope && !flags.has("\\Deleted"))
            found.push({ folder: path, subject: envelope.subject, flags: [...flags], uid });
        }
      }
      return found;
    });
  }

  move(user, message, destination) {
    return this.#withMessage(user, message, (client, uid) =>
      client.messageMove(uid, destination, { uid: true }),
    );
  }

  setFlags(user, message, { add = [], remove = [] }) {
    return this.#withMessage(user, message, async (client, uid) => {
      if (add.length > 0) await client.messageFlagsAdd(uid, add, { uid: true });
      if (remove.length > 0) await client.messageFlagsRemove(uid, remove, { uid: true });
    });
  }

  async #withMessage(user, message, work) {
    const [{ folder, uid }] = await this.copiesOf(user, message);
    await this.asClient(user, async (client) => {
      await client.mailboxOpen(folder);
      await work(client, String(uid));
    });
  }
}
