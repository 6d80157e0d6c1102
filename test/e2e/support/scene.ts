import { pick } from "es-toolkit";
import { expect } from "expect";
import { DEFAULT_ACCOUNT_SETTINGS, DEFAULT_SETTINGS } from "../../../src/storage/settings.ts";
import { history } from "../../support/sample-mail.ts";
import { Dovecot } from "./dovecot.ts";
import { Mouse } from "./mouse.ts";
import { eventually } from "./net.ts";
import { Thunderbird } from "./thunderbird.ts";

const send = (request) => window.browser.runtime.sendMessage(request);

/** Thunderbird with Thresher, a mail server, and the main user, "ann". */
export class Scene {
  async start({ builtInFilter = false, markAsDeleted = false, preferences = {}, server = undefined } = {}) {
    Object.assign(this, { builtInFilter, markAsDeleted });
    this.server = server ?? (await Dovecot.start());
    this.thunderbird = await Thunderbird.start({ preferences });
    this.do = this.thunderbird.do;
    this.mouse = new Mouse(this);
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
    await this.install();
  }

  async install() {
    await this.thunderbird.install();
    await this.untilFiltering();
    await this.idle();
    this.backup = await this.exportBackup();
  }

  /** Gives Thresher back the examples and settings that it had after its first run. The mail stays. */
  async reset() {
    await this.idle();
    const { method, accounts } = await this.ask("getSettings");
    if (method !== DEFAULT_SETTINGS.method) await this.ask("switchMethod", DEFAULT_SETTINGS.method);
    await this.ask("changeSettings", pick(DEFAULT_SETTINGS, ["thresholds", "trustContacts", "passPhrase"]));
    for (const id of Object.keys(accounts)) await this.ask("changeAccount", id, DEFAULT_ACCOUNT_SETTINGS);
    for (const { pattern } of await this.ask("getSenders")) await this.ask("removeSender", pattern);
    await this.ask("dismissProblems");
    await this.ask("startAfresh");
    await this.sendBackup(this.backup);
  }

  async exportBackup() {
    await this.do.openOptions();
    const save = async () =>
      (await window.browser.runtime.sendMessage({ name: "exportBackup", parameters: [] })).text();
    return this.thunderbird.inPage("options.html", save);
  }

  async sendBackup(text) {
    await this.do.openOptions();
    const load = (content) =>
      window.browser.runtime.sendMessage({ name: "importBackup", parameters: [new window.Blob([content])] });
    await this.thunderbird.inPage("options.html", load, text);
  }

  /** The path of one of ann's usual folders. */
  path(use) {
    return `ann/${this.server.names[use]}`;
  }

  /** The samples of ham and spam score far outside these thresholds, and a stranger well inside them. */
  widenUnsure() {
    return this.ask("changeSettings", { thresholds: { ham: 0.1, spam: 99.9 } });
  }

  async fillMailbox({ ham = [], spam = [], sent = [] }, user = "ann") {
    const { names } = this.server;
    await this.server.deliver(user, names.inbox, ham, ["\\Seen"]);
    await this.server.deliver(user, names.junk, spam);
    await this.server.deliver(user, names.sent, sent, ["\\Seen"]);
  }

  async addAccount(user, type = undefined) {
    const { server, builtInFilter, markAsDeleted } = this;
    const pop = type === "pop3" && { type, port: server.popPort };
    const waiting = (await server.contents(user)).filter(
      ({ folder }) => folder === server.names.inbox,
    ).length;
    await this.do.addAccount({ user, ...server.account, ...pop, builtInFilter, markAsDeleted });
    await this.do.getMail(user);
    await eventually(async () => {
      const inbox = (await this.do.contents(user)).filter(({ folder }) => /^inbox$/i.test(folder));
      if (inbox.length < waiting) throw new Error(`${user}'s Inbox is not synced`);
    });
    // Mail that is delivered before Thresher has met the account counts as old.
    if (this.backup) await this.idle();
  }

  async restart() {
    await this.thunderbird.quit();
    await this.thunderbird.launch();
  }

  async deliver(messages, { user = "ann", flags = [] } = {}) {
    await this.do.getMailUpTo(
      user,
      await this.server.deliver(user, this.server.names.inbox, messages, flags),
    );
  }

  /** Waits until Thunderbird has nothing to send or announce, and the add-on nothing to do or wait for. */
  async idle() {
    await this.do.openOptions({ inFront: false });
    for (let before, jobs = -1; jobs !== before; ) {
      before = jobs;
      await this.do.untilThunderbirdIsIdle();
      jobs = await this.untilAddOnIsIdle();
    }
  }

  /** Gives the number of jobs that it has begun. */
  untilAddOnIsIdle() {
    return this.thunderbird.inPage("options.html", send, { name: "untilIdle" });
  }

  /** Has Thunderbird fetch these folders, and waits until all that follows is over. */
  async sync(...paths) {
    for (const path of paths) {
      await this.do.untilThunderbirdIsIdle();
      await this.do.sync(path);
    }
    await this.idle();
  }

  /** Delivers mail under thresholds that no score can pass, whatever has been learned. */
  async deliverUnsure(messages, options = {}) {
    const { thresholds } = await this.ask("getSettings");
    await this.ask("changeSettings", { thresholds: { ham: 1e-30, spam: 100 - 1e-12 } });
    await this.deliver(messages, options);
    for (const message of messages) await this.expectShown(message, { unsure: true }, options.user);
    await this.ask("changeSettings", { thresholds });
  }

  /** Asks the background as the options page does. */
  async ask(name, ...parameters) {
    await this.do.openOptions();
    return this.thunderbird.inPage("options.html", send, { name, parameters });
  }

  text(selector, page = "options.html") {
    return eventually(async () => {
      if (page === "options.html") await this.do.openOptions();
      return this.thunderbird.inPage(page, (query) => document.querySelector(query).innerText, selector);
    });
  }

  /** Shows one of the options pages, freshly loaded. */
  async open(page) {
    await this.do.openOptions();
    const show = (wanted) => {
      location.hash = wanted;
    };
    await this.text("nav");
    for (const hash of [page === "backup" ? "sort" : "backup", page]) {
      await this.thunderbird.inPage("options.html", show, hash);
      await this.text(`nav [aria-current][href="#${hash}"]`);
    }
  }

  expectText(selector, expected, page = "options.html") {
    return eventually(async () => expect(await this.text(selector, page)).toMatch(expected));
  }

  /** Waits until the page has a control that is enabled and, for a list, offers `choice`. */
  untilUsable(selector, page = "options.html", choice = null) {
    const check = (query, value) => {
      const { disabled, options } = document.querySelector(query);
      if (disabled) throw new Error(`${query} is disabled`);
      if (options && ![...options].some((option) => option.value === value))
        throw new Error(`${value} is no choice`);
    };
    return eventually(() => this.thunderbird.inPage(page, check, selector, choice));
  }

  async click(selector, page = "options.html") {
    await this.untilUsable(selector, page);
    await this.thunderbird.inPage(page, (query) => document.querySelector(query).click(), selector);
  }

  async type(selector, text) {
    const fill = (query, value) => {
      const field = document.querySelector(query);
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await this.untilUsable(selector, "options.html", text);
    await this.thunderbird.inPage("options.html", fill, selector, text);
  }

  untilFiltering(timeoutMs = 60_000) {
    return eventually(async () => {
      // After a crash, the restored session can bring back another page.
      await this.open("overview");
      const { learning, isWaiting } = await this.ask("getStatus");
      if (learning || isWaiting) throw new Error(`Thresher says: ${await this.text("#status")}`);
    }, timeoutMs);
  }

  /** How many of the user's own answers Thresher holds. */
  async answers() {
    return (await this.ask("getStatus")).examples.user;
  }

  /** Waits until the server holds exactly one copy of the message, in that folder, and gives its flags. */
  expectIn(folder, message, user = "ann") {
    return eventually(async () => {
      const all = await this.server.copiesOf(user, message);
      // Gmail's All Mail holds a copy of what is in any other folder.
      const copies = all.length > 1 ? all.filter((copy) => !copy.folder.endsWith("All Mail")) : all;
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

  /** The id by which the add-on knows a message. */
  async idOf({ subject }) {
    await this.do.openOptions();
    const find = async (wanted) => (await window.browser.messages.query({ subject: wanted })).messages[0].id;
    return eventually(() => this.thunderbird.inPage("options.html", find, subject));
  }

  async scoreOf(message) {
    return (await this.ask("describeMessage", await this.idOf(message))).judgement.score;
  }

  /** Ages Thresher's records of mail, and has it do its periodic work. */
  async passDays(days) {
    await this.do.openOptions();
    await this.inDatabase(
      "records",
      (store, ms) => {
        store.getAll().onsuccess = ({ target }) => {
          for (const record of target.result)
            store.put(Object.assign(record, { seenAt: record.seenAt - ms }));
        };
      },
      days * 86_400_000,
    );
    await this.ring("tidy");
  }

  /** Sets off one of the add-on's alarms now, and waits until its work is over. */
  async ring(alarm) {
    const ringNow = (name) =>
      new Promise((resolve) => {
        window.browser.alarms.onAlarm.addListener((rung) => rung.name === name && resolve());
        window.browser.alarms.create(name, { when: Date.now() });
      });
    await this.do.openOptions();
    await this.thunderbird.inPage("options.html", ringNow, alarm);
    await this.idle();
  }

  /** Runs `change` on one of the add-on's IndexedDB stores, in a transaction. */
  async inDatabase(storeName, change, value = null) {
    await this.do.openOptions();
    const source = `(name, value) => new Promise((resolve, reject) => {
      window.indexedDB.open("thresher").onsuccess = ({ target: { result: db } }) => {
        const transaction = db.transaction(name, "readwrite");
        (${change})(transaction.objectStore(name), value);
        transaction.oncomplete = () => resolve(db.close());
        transaction.onabort = () => reject(transaction.error);
      };
    })`;
    await this.thunderbird.inPage("options.html", source, storeName, value);
  }

  async importBackup(text, expected) {
    await this.open("backup");
    const choose = (content) => {
      const input = document.querySelector("[type=file]");
      const transfer = new window.DataTransfer();
      transfer.items.add(new window.File([content], "backup.jsonl"));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await this.untilUsable("[type=file]");
    await this.thunderbird.inPage("options.html", choose, text);
    if (expected) await this.expectText("#import .outcome", expected);
  }

  async answerInPopup(label, path, message) {
    await this.do.select(path, message.subject);
    await this.do.openPopup();
    await this.click(`[name=${label}]`, "popup.html");
  }
}
