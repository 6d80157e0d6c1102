import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { ImapFlow } from "imapflow";
import { connectTo, freePort } from "./net.ts";

export const PASSWORD = "test";

/** An IMAP and POP server on loopback that accepts any user name. */
export class Dovecot {
  static async start({ folders = ["Junk", "Sent", "Trash", "Archive"] } = {}) {
    const server = new Dovecot();
    server.directory = mkdtempSync(join(tmpdir(), "thresher-dovecot-"));
    server.imapPort = await freePort();
    server.popPort = await freePort();
    chmodSync(server.directory, 0o755);
    mkdirSync(join(server.directory, "mail"));
    chmodSync(join(server.directory, "mail"), 0o777);
    writeFileSync(join(server.directory, "dovecot.conf"), configuration(server, folders));
    await server.resume();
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

  /** Every message on the server, as `{ folder, subject, flags, uid }`. */
  contents(user) {
    return this.asClient(user, async (client) => {
      const found = [];
      for (const { path } of await client.list()) {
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

  async copiesOf(user, { subject }) {
    return (await this.contents(user)).filter((message) => message.subject === subject);
  }

  async move(user, message, destination) {
    const [{ folder, uid }] = await this.copiesOf(user, message);
    await this.asClient(user, async (client) => {
      await client.mailboxOpen(folder);
      await client.messageMove(String(uid), destination, { uid: true });
    });
  }
}

function configuration({ directory, imapPort, popPort }, folders) {
  // Dovecot refuses to keep mail as root, and as anyone else it cannot change user.
  const isRoot = userInfo().uid === 0;
  const user = isRoot ? "nobody" : userInfo().username;
  const group = execFileSync("id", ["-gn", user], { encoding: "utf8" }).trim();
  const ownUser = `default_internal_user = ${user}\ndefault_login_user = ${user}\ndefault_internal_group = ${group}`;
  const mailbox = (name) => `mailbox ${name} {\n special_use = \\${name}\n auto = subscribe\n}`;
  return `
base_dir = ${directory}/run
state_dir = ${directory}/state
log_path = ${directory}/log
${isRoot ? "" : ownUser}
listen = 127.0.0.1
protocols = imap pop3
ssl = no
disable_plaintext_auth = no
first_valid_uid = 1
mail_fsync = never
mail_max_userip_connections = 100
mail_location = maildir:${directory}/mail/%u
passdb {
  driver = static
  args = password=${PASSWORD}
}
userdb {
  driver = static
  args = uid=${user} gid=${group} home=${directory}/mail/%u
}
namespace inbox {
  inbox = yes
  ${folders.map(mailbox).join("\n")}
}
service anvil {
  chroot =
}
${login("imap", imapPort)}
${login("pop3", popPort)}
`;
}

function login(protocol, port) {
  return `service ${protocol}-login {\n chroot =\n inet_listener ${protocol} {\n port = ${port}\n }\n}`;
}
