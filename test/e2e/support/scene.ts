import { history } from "../../support/sample-mail.ts";
import { Dovecot, PASSWORD } from "./dovecot.ts";
import { eventually, sleep } from "./net.ts";
import { Thunderbird } from "./thunderbird.ts";

/** Longer than any wait inside the add-on, so that what has not happened by then will not happen. */
export const settle = () => sleep(3000);

/** Thunderbird with Thresher, a mail server, and the main user, "ann". */
export class Scene {
  async start({ builtInFilter = false, folders = undefined, preferences = {} } = {}) {
    this.builtInFilter = builtInFilter;
    this.server = await Dovecot.start({ folders });
    this.thunderbird = await Thunderbird.start({ preferences });
    this.do = this.thunderbird.do;
  }

  async stop() {
    await this.thunderbird?.stop();
    await this.server?.stop();
  }

  /** Gives ann the mail of a few weeks, signs in, installs Thresher and waits until it has learned. */
  async startTrained(options = {}) {
    await this.start(options);
    await this.fillMailbox(history());
    await this.addAccount("ann");
    await this.thunderbird.install();
    await this.untilFiltering();
  }

  async fillMailbox({ ham = [], spam = [], sent = [] }, user = "ann") {
    await this.server.deliver(user, "INBOX", ham, ["\\Seen"]);
    await this.server.deliver(user, "Junk", spam);
    await this.server.deliver(user, "Sent", sent, ["\\Seen"]);
  }

  async addAccount(user, type = "imap") {
    const port = type === "imap" ? this.server.imapPort : this.server.popPort;
    await this.do.addAccount({ user, type, port, password: PASSWORD, builtInFilter: this.builtInFilter });
    const waiting = (await this.server.contents(user)).filter(({ folder }) => folder === "INBOX").length;
    await this.do.getMail(user);
    await eventually(async () => {
      const inbox = (await this.do.contents(user)).filter(({ folder }) => /inbox/i.test(folder));
      if (inbox.length < waiting) throw new Error(`${user}'s Inbox is not synced`);
    });
  }

  async restart() {
    await this.thunderbird.quit();
    await this.thunderbird.launch();
  }

  async deliver(messages, { user = "ann", flags = [] } = {}) {
    await this.server.deliver(user, "INBOX", messages, flags);
    await this.do.getMail(user);
  }

  /** Asks the background as the options page does. */
  async ask(name, ...parameters) {
    await this.do.openOptions();
    const send = (request) => window.browser.runtime.sendMessage(request);
    return eventually(() => this.thunderbird.inPage("options.html", send, { name, parameters }), 5000);
  }

  async text(selector, page = "options.html") {
    if (page === "options.html") await this.do.openOptions();
    return eventually(() =>
      this.thunderbird.inPage(page, (query) => document.querySelector(query).innerText, selector),
    );
  }

  click(selector, page = "options.html") {
    return eventually(() =>
      this.thunderbird.inPage(page, (query) => document.querySelector(query).click(), selector),
    );
  }

  type(selector, text) {
    const fill = (query, value) => {
      const field = document.querySelector(query);
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return eventually(() => this.thunderbird.inPage("options.html", fill, selector, text));
  }

  untilFiltering(timeoutMs = 60_000) {
    return eventually(async () => {
      const status = await this.text("#status");
      if (status !== "Filtering new mail") throw new Error(`Thresher says: ${status}`);
    }, timeoutMs);
  }

  /** How many of the user's own answers Thresher holds. */
  async answers() {
    return (await this.ask("getStatus")).examples.user;
  }

  /** Waits until the server holds exactly one copy of the message, in that folder, and gives its flags. */
  expectIn(folder, message, user = "ann") {
    return eventually(async () => {
      const copies = await this.server.copiesOf(user, message);
      expect(copies.map((copy) => copy.folder)).toEqual([folder]);
      return copies[0].flags;
    });
  }

  /** Waits until Thunderbird shows exactly one copy of the message, with these properties. */
  expectShown(message, properties, user = "ann") {
    return eventually(async () => {
      const copies = (await this.do.contents(user)).filter(({ subject }) => subject === message.subject);
      expect(copies).toMatchObject([properties]);
    });
  }

  expectAnswers(expected) {
    return eventually(async () => expect(await this.answers()).toEqual(expected));
  }

  async answerInPopup(label, path, message) {
    await this.do.select(path, message.subject);
    await this.do.openPopup();
    await this.click(`#${label}`, "popup.html");
  }
}
