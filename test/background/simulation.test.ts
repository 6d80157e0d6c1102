// Random deliveries, clicks, drags, undos, moves on a phone, re-syncs and crashes. The same at every run.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { HOUR_MS, MINUTE_MS } from "../../src/time.ts";
import { ham, several, spam, stranger } from "../support/sample-mail.ts";
import { ACCOUNT_TYPES } from "./support/fake-account.ts";
import { Stage } from "./support/stage.ts";

const SEEDS = Number(process.env.THRESHER_SEEDS ?? (process.env.THRESHER_LONG ? 100 : 4));
const ROUNDS = 25;
const FOLDERS = ["inbox", "junk", "archives", "trash", "/Work"];

class Simulation {
  /** For each message: where the user left it, their last word on it, and whether it is old. */
  mail = new Map();
  log = [];

  constructor(stage, seed) {
    const random = xoroshiro128plus(seed);
    this.below = (limit) => uniformInt(random, 0, limit - 1);
    Object.assign(this, { stage, world: stage.world });
    for (const sample of stage.past.ham.slice(-5)) this.mail.set(sample, { places: ["inbox"] });
    for (const sample of stage.past.spam.slice(-5)) this.mail.set(sample, { places: ["junk"] });
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  folderOf(sample) {
    return FOLDERS.find((name) => this.world.placesOf(sample).includes(this.world.folder(name).path));
  }

  /** Some messages of one folder that nothing else is done to in this round. */
  choose(folder) {
    const free = [...this.mail.keys()].filter(
      (sample) => this.folderOf(sample) === folder && this.untouched.has(sample),
    );
    const chosen = new Set(free.length > 0 ? several(1 + this.below(3), () => this.pick(free)) : []);
    for (const sample of chosen) this.untouched.delete(sample);
    return [...chosen];
  }

  moved(samples, from, to) {
    const word = to === "junk" ? "spam" : from === "junk" && to !== "trash" ? "ham" : undefined;
    for (const sample of samples)
      this.mail.set(sample, { places: [to], word: word ?? this.mail.get(sample).word });
  }

  route() {
    const from = this.pick(["inbox", "inbox", "junk", "junk", "archives", "/Work"]);
    return [this.choose(from), from, this.pick(["junk", ...FOLDERS].filter((name) => name !== from))];
  }

  syncInAnyOrder(...names) {
    this.world.sync(...(this.below(2) ? names : names.toReversed()));
  }

  actions = {
    deliver: async () => {
      const folder = this.pick(["inbox", "inbox", "inbox", "/Work", "junk"]);
      const samples = several(1 + this.below(4), () => this.pick([ham, spam, spam, stranger])());
      await this.world.deliver(folder, samples, {
        isRead: this.world.type !== "local" && this.below(5) === 0,
      });
      for (const sample of samples) this.mail.set(sample, { places: [folder, "junk"] });
      this.syncInAnyOrder(folder, "archives");
      return [samples, folder];
    },
    importOldSpam: async () => {
      const samples = several(2, () => spam({ daysAgo: 40 + this.below(300) }));
      await this.world.deliver("inbox", samples);
      for (const sample of samples) this.mail.set(sample, { places: ["inbox"] });
      this.world.sync("inbox");
      return [samples];
    },
    click: () => {
      const from = this.pick(["inbox", "junk", "/Work"]);
      const [samples, label] = [this.choose(from), from === "junk" ? "ham" : "spam"];
      if (samples.length > 0) this.world.click(label, samples, from);
      const places = label === "spam" ? ["junk"] : ["inbox", "archives", "/Work"];
      for (const sample of samples) this.mail.set(sample, { places, word: label });
      return [samples, from];
    },
    drag: () => {
      const [samples, from, to] = this.route();
      if (samples.length > 0) this.world.drag(samples, from, to);
      this.moved(samples, from, to);
      return [samples, from, to];
    },
    dragAndUndo: async () => {
      const [samples, from, to] = this.route();
      if (samples.length === 0) return [samples];
      this.world.drag(samples, from, to);
      const waits = this.below(2);
      if (waits) await this.stage.idle();
      this.world.undo();
      this.syncInAnyOrder(from, to);
      return [samples, from, to, waits];
    },
    moveOnPhone: async () => {
      if (this.world.type === "local") return [[]];
      const [samples, from, to] = this.route();
      this.world.moveOnPhone(samples, from, to);
      this.world.sync(this.pick([from, to]));
      if (this.below(2)) await this.stage.idle();
      this.syncInAnyOrder(from, to);
      this.moved(samples, from, to);
      return [samples, from, to];
    },
    moveOnPhoneWhileClosed: async () => {
      if (this.world.type === "local") return [[]];
      await this.stage.idle();
      this.stage.stop();
      const [from, to] = this.pick([
        ["inbox", "junk"],
        ["junk", "inbox"],
      ]);
      const samples = this.choose(from);
      this.world.moveOnPhone(samples, from, to);
      this.world.sync("inbox");
      // The first sync can come before the add-on listens.
      const isHeard = this.below(2);
      if (!isHeard) this.world.events.length = 0;
      this.moved(samples, from, to);
      await this.stage.idle();
      return [samples, from, to, isHeard];
    },
    repair: async () => {
      const folder = this.pick(["inbox", "junk", "/Work"]);
      await this.stage.idle();
      this.world.forgetListing(folder);
      if (this.below(2)) await this.stage.idle();
      this.world.sync(folder);
      return [[], folder];
    },
  };

  /** A few actions on different messages, so that their work overlaps. */
  async round() {
    const { stage } = this;
    this.untouched = new Set(this.mail.keys());
    if (this.below(3) === 0) stage.callsUntilCrash = 1 + this.below(120);
    this.log.push(`round, crash at ${stage.callsUntilCrash}`);
    for (let count = 1 + this.below(3); count > 0; count--) {
      const name = this.pick(["deliver", "deliver", "click", "drag", ...Object.keys(this.actions)]);
      const [samples, ...details] = await this.actions[name]();
      this.log.push([name, ...details, ...samples.map(({ subject }) => subject)].join(" | "));
    }
    await stage.idle();
    stage.callsUntilCrash = Infinity;
    await stage.sync(...FOLDERS);
    // Longer than the time in which a move back is taken for Thunderbird's Undo.
    await stage.pass(this.pick([3 * MINUTE_MS, HOUR_MS, 30 * HOUR_MS]));
  }

  async faults() {
    const faults = [];
    for (const [sample, { places, word }] of this.mail) {
      const [paths, lesson] = [this.world.placesOf(sample), await this.stage.lessonOf(sample)];
      const folder = this.folderOf(sample);
      const taught = lesson?.startsWith("user") ? lesson.slice(5) : undefined;
      if (paths.length !== 1) faults.push(`${sample.subject} is in ${paths.length} places`);
      if (!places.includes(folder)) faults.push(`${sample.subject} is in ${folder}, not ${places}`);
      if (taught !== word) faults.push(`${sample.subject} was learned as ${taught}, not ${word}`);
      // Once dealt with, it stays put.
      this.mail.set(sample, { places: [folder], word });
    }
    const { problems } = await this.stage.ask.getStatus();
    return [...faults, ...problems.map(({ detail }) => detail)];
  }
}

describe.each(ACCOUNT_TYPES)("on a %s account", (type) => {
  test.each(several(SEEDS, (index) => index + 1))(
    "seed %i: no mail is lost, doubled or moved against the user, and the lessons are their last word",
    async (seed) => {
      const stage = await Stage.trained(type, ({ world }) => world.createFolder("/Work"));
      const simulation = new Simulation(stage, seed);
      for (let round = 0; round < ROUNDS; round++) {
        await simulation.round();
        const faults = await simulation.faults();
        expect(faults.length > 0 ? [...faults, ...simulation.log.slice(-12)] : []).toEqual([]);
      }
    },
  );
});
