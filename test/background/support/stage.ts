import "fake-indexeddb/auto";
import { createBackground } from "../../../src/background/background.ts";
import { openDatabase } from "../../../src/storage/database.ts";
import { Store } from "../../../src/storage/store.ts";
import { history } from "../../support/sample-mail.ts";
import { FakeMailbox } from "./fake-mailbox.ts";
import { FakeWorld } from "./fake-world.ts";

const NEVER = new Promise(() => {});
const START_UP_MS = 1000;
let databases = 0;

/** The background on a fake world and a fake clock, which also dates the sample mail. */
export class Stage {
  now = Date.parse("2026-03-02T09:00:00Z");
  wantsRetry = false;
  /** The page is stopped at this many more calls to the mailbox, each of which counts as it starts and as it ends. */
  callsUntilCrash = Infinity;
  #database = `stage-${++databases}`;
  #page;

  constructor(type = "imap") {
    jest.spyOn(Date, "now").mockImplementation(() => this.now);
    this.errors = jest.spyOn(console, "error").mockImplementation(() => {});
    this.world = new FakeWorld(type);
  }

  /** With the mail of a few weeks, learned in a first run. `prepare` comes before the install. */
  static async trained(type = "imap", prepare = () => {}) {
    const stage = new Stage(type);
    const { world } = stage;
    stage.past = history();
    await world.deliver("inbox", stage.past.ham, { isRead: true });
    await world.deliver("junk", stage.past.spam);
    await world.deliver("sent", stage.past.sent, { isRead: true });
    await prepare(stage);
    world.sync("inbox");
    world.events.length = 0;
    await stage.start();
    await stage.idle();
    stage.now += 5000;
    return stage;
  }

  get ask() {
    return this.#page.background.requests;
  }

  /** The events that the last page had not finished with come again. */
  async start() {
    this.now += START_UP_MS;
    const db = await openDatabase(this.#database);
    const page = { db, jobs: new Set(), stopped: Promise.withResolvers(), isStopped: false };
    this.#page = page;
    this.store = new Store(db);
    const clock = {
      now: () => this.now,
      stayAwake(work) {
        const job = work().finally(() => page.jobs.delete(job));
        page.jobs.add(job);
        return job;
      },
      retryLater: async () => {
        this.wantsRetry = true;
      },
    };
    page.background = await createBackground(this.#mailboxFor(page, clock), this.store, clock);
  }

  stop() {
    const page = this.#page;
    page.isStopped = true;
    page.db.close();
    page.stopped.resolve();
  }

  /** Waits until the background has nothing to do, and starts it again if it crashes meanwhile. */
  async idle() {
    for (let page = this.#page; page.isStopped || page.jobs.size > 0; page = this.#page) {
      if (page.isStopped) await this.start().then(() => this.#page.background.on("startUp"));
      else await Promise.race([Promise.all(page.jobs), page.stopped.promise]);
    }
  }

  async ring(occasion) {
    this.#page.background.on(occasion);
    await this.idle();
  }

  /** Lets time pass, with one of the checks that come every few minutes at its end. */
  async pass(milliseconds) {
    this.now += milliseconds;
    await this.ring("check");
  }

  async deliver(samples, folder = "inbox", options = {}) {
    await this.world.deliver(folder, samples, options);
    await this.sync(folder);
  }

  async sync(...folders) {
    this.world.sync(...folders);
    await this.idle();
  }

  /** Its example, as "teacher label". */
  async lessonOf(sample) {
    const [example] = await this.store.examplesOf([this.world.itemOf(sample).content]);
    return example && `${example.teacher} ${example.label}`;
  }

  idOf(sample, folder) {
    return this.world.folder(folder).listing.find(({ item }) => item === this.world.itemOf(sample)).id;
  }

  #mailboxFor(page, clock) {
    const { world } = this;
    const isAlive = () => {
      if (!page.isStopped && --this.callsUntilCrash === 0) this.stop();
      return !page.isStopped;
    };
    const listen = (handle) => {
      let isHandling = false;
      world.onEvent = () => {
        if (isHandling || page.isStopped) return;
        isHandling = true;
        world.handling = clock.stayAwake(async () => {
          // Whatever caused the event finishes first.
          await null;
          while (world.events.length > 0) {
            await handle(world.events[0]);
            if (page.isStopped) return;
            world.events.shift();
          }
          isHandling = false;
        });
      };
      world.onEvent();
    };
    return new Proxy(new FakeMailbox(world), {
      get(mailbox, name) {
        if (name === "listen") return listen;
        if (name === "connect" || name === "list") return mailbox[name].bind(mailbox);
        return async (...values) => {
          if (!isAlive()) return NEVER;
          const result = await mailbox[name](...values);
          return isAlive() ? result : NEVER;
        };
      },
    });
  }
}
