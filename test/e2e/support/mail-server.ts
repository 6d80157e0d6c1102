export const PASSWORD = "test";

/**
 * What the test servers have in common. Each listens on loopback, accepts any user name, and has:
 *
 * - `static start(options)` and `stop()`;
 * - `names`: its names for the `inbox`, `junk`, `trash`, `sent` and `archive` folders;
 * - `account`: what the `addAccount` command needs to sign in;
 * - `deliver(user, folder, messages, flags)`;
 * - `contents(user)`: every message, as `{ folder, subject, flags }`;
 * - `createFolder(user, folder)`, `move(user, message, destination)` and
 *   `setFlags(user, message, { add, remove })`, which act as another device would.
 */
export class MailServer {
  async copiesOf(user, { subject }) {
    return (await this.contents(user)).filter((message) => message.subject === subject);
  }
}
