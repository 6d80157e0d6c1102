import { type Excerpt, senderOf } from "../../mail/excerpt.ts";
import { type Clue, type Doubt, type Label, type Lesson, type Model, strongestFirst } from "../method.ts";
import type { Starter } from "../starter/starter.ts";
import { DEFAULT_THRESHOLDS, verdictOf } from "../verdict.ts";
import { BELIEFS_LENGTH, BeliefLearner } from "./belief-learner.ts";
import { blendWithStarter, type Circumstances, ownBlend, scoreOf, type Votes } from "./blend.ts";
import { COUNTS_LENGTH, CountLearner } from "./count-learner.ts";
import { doubtAbout } from "./doubt.ts";
import { SLOT_COUNT } from "./features.ts";
import { type Learner, type Sign, totalsOf } from "./learner.ts";
import { LearningKernel } from "./learning-kernel.ts";
import { asPassage, BARELY, type Opinion, overrule, type Weighing } from "./opinion.ts";
import { passagesOf } from "./passages.ts";
import { NO_SENDER, PRECEDENTS_LENGTH, Precedents } from "./precedents.ts";
import { STAMPS_LENGTH, Stamps } from "./stamps.ts";
import { STANDINGS_LENGTH, Standings } from "./standings.ts";
import { namesOf, readingOf, type Slots, VIEWS, type View } from "./views.ts";

/** An answer against a score beyond this is quite often a slip. A rescue gets more benefit of the doubt. */
const SURE: Record<Label, number> = { spam: 7, ham: 11 };
/** Among far more ham than spam, the counts alone say little for a sender of good mail. */
const KNOWN_SENDER_VOTE = -2;
/** Most long good mail has a passage that says nothing either way. One counts only above this. */
const BAD_PASSAGE = -1;
const CONTENT_VIEWS = ["opening", "content"] as const;

/** All the tables lie in one array. Thunderbird loads it into a power of two of bytes, so keep it below 16 MiB. */
const STATE_LENGTH =
  2 * BELIEFS_LENGTH + 3 * COUNTS_LENGTH + PRECEDENTS_LENGTH + SLOT_COUNT + STAMPS_LENGTH + STANDINGS_LENGTH;

export class DefaultModel implements Model<Float32Array> {
  readonly state: Float32Array;
  readonly #kernel = new LearningKernel(STATE_LENGTH * Float32Array.BYTES_PER_ELEMENT);
  readonly #learners: Record<View, Learner>;
  readonly #senders: CountLearner;
  readonly #opening: CountLearner;
  readonly #precedents: Precedents;
  readonly #stamps: Stamps;
  readonly #standings: Standings;
  readonly #routeTable: Float32Array;
  /** A message is often scored and then learned. */
  #latest: { excerpt: Excerpt; opinion: Opinion } | undefined;

  constructor(
    private readonly starter: Starter | undefined,
    saved?: Float32Array,
  ) {
    const kernel = this.#kernel;
    const state = new Float32Array(kernel.memory, kernel.start, STATE_LENGTH);
    if (saved) state.set(saved);
    this.state = state;
    let end = 0;
    const table = (length: number): Float32Array => {
      end += length;
      return state.subarray(end - length, end);
    };
    this.#routeTable = table(BELIEFS_LENGTH);
    this.#precedents = new Precedents(table(PRECEDENTS_LENGTH), table(SLOT_COUNT));
    this.#stamps = new Stamps(kernel, table(STAMPS_LENGTH));
    this.#standings = new Standings(table(STANDINGS_LENGTH));
    this.#opening = new CountLearner(kernel, table(COUNTS_LENGTH), { margin: 12, maxRepeats: 4 });
    this.#senders = new CountLearner(kernel, table(COUNTS_LENGTH), { margin: 5, maxRepeats: 1 });
    const beliefs = new BeliefLearner(kernel, table(BELIEFS_LENGTH));
    this.#learners = {
      sender: this.#senders,
      author: new CountLearner(kernel, table(COUNTS_LENGTH), { margin: 10, maxRepeats: 8 }),
      route: new BeliefLearner(kernel, this.#routeTable),
      opening: this.#opening,
      // There is no room for another table, and these two views have no token in common.
      headline: beliefs,
      content: beliefs,
    };
  }

  score(excerpt: Excerpt): number {
    return overrule(this.#consider(excerpt));
  }

  explain(excerpt: Excerpt): Clue[] {
    const opinion = this.#consider(excerpt);
    const { unstamped } = opinion;
    const { slots, votes, blend } = opinion.passage ?? opinion;
    const names = namesOf(unstamped);
    const weights = new Map<string, number>();
    const note = (token: string, weight: number): unknown =>
      weights.set(token, (weights.get(token) ?? 0) + weight);
    const add = (view: View, slot: number, weight: number): unknown =>
      note(names[view].get(slot) ?? "", weight);
    note("caution:benefit of the doubt", blend.bias);
    for (const view of VIEWS) {
      this.#learners[view].vote(slots[view]);
      const shares = view === "sender" ? [votes.sender] : this.#kernel.shares;
      for (const [index, slot] of slots[view].entries()) add(view, slot, blend[view] * (shares[index] ?? 0));
    }
    this.starter?.(unstamped, slots, (view, slot, weight) => add(view, slot, blend.starter * weight));
    overrule(opinion, note);
    return strongestFirst(Array.from(weights, ([token, weight]) => ({ token, weight })));
  }

  doubtAbout({ excerpt, label }: Lesson): Doubt | undefined {
    return doubtAbout(label, this.#consider(excerpt));
  }

  learn(lesson: Lesson): void {
    const { excerpt, label, sent, presumed, doubted } = lesson;
    const opinion = this.#consider(excerpt);
    const { slots, votes } = opinion;
    const sign: Sign = label === "spam" ? 1 : -1;
    this.#latest = undefined;
    if (presumed && !sent) this.#stamps.count(excerpt, sign);
    if (!sent && slots.sender.length > 0) this.#standings.note(senderOf(excerpt), lesson);
    if (doubted) return;
    const inDoubt = !sent && this.#notePrecedent(opinion, sign, lesson);
    for (const view of sent ? CONTENT_VIEWS : VIEWS)
      this.#learners[view].learn(slots[view], votes[view], sign, inDoubt);
  }

  #consider(excerpt: Excerpt): Opinion {
    if (this.#latest?.excerpt === excerpt) return this.#latest.opinion;
    const unstamped = this.#stamps.strip(excerpt);
    const reading = readingOf(unstamped);
    const sender = reading.slots.sender[0];
    const circumstances: Circumstances = {
      learned: totalsOf(this.#routeTable),
      isRouted: excerpt.hops.length > 0,
      fluency: this.starter ? reading.fluency : 0,
      senderRecord: sender === undefined ? undefined : this.#senders.commonerLabel(sender),
    };
    const whole = this.#weigh(unstamped, reading.slots, circumstances);
    const passage = this.#worstPassage(unstamped, whole, circumstances);
    const opinion: Opinion = {
      ...circumstances,
      ...whole,
      unstamped,
      ownScore: scoreOf(whole.votes, ownBlend(circumstances)),
      passage,
      score: (passage ?? whole).score,
      precedent: this.#precedents.find(whole.slots.opening, whole.votes.starter),
      standing: sender === undefined ? undefined : this.#standings.of(senderOf(excerpt)),
    };
    this.#latest = { excerpt, opinion };
    return opinion;
  }

  /** A view with the same slots as in `whole` keeps its vote. */
  #weigh(excerpt: Excerpt, slots: Slots, circumstances: Circumstances, whole?: Weighing): Weighing {
    const starter = this.starter?.(excerpt, slots) ?? 0;
    const votes: Votes = { sender: 0, author: 0, route: 0, headline: 0, opening: 0, content: 0, starter };
    for (const view of VIEWS)
      votes[view] =
        whole?.slots[view] === slots[view] ? whole.votes[view] : this.#learners[view].vote(slots[view]);
    if (this.starter && circumstances.senderRecord === "ham")
      votes.sender = Math.min(votes.sender, KNOWN_SENDER_VOTE);
    const blend = this.starter ? blendWithStarter(votes, circumstances) : ownBlend(circumstances);
    return { slots, votes, blend, score: scoreOf(votes, blend) };
  }

  /** The passage of a stranger's message that looks worst, if it looks worse than the whole. */
  #worstPassage(excerpt: Excerpt, whole: Weighing, circumstances: Circumstances): Weighing | undefined {
    // Only the starter has learned from passages.
    if (!this.starter || circumstances.senderRecord === "ham" || whole.score >= BARELY.spam) return undefined;
    let worst = whole;
    for (const { slots, fluency } of passagesOf(readingOf(excerpt))) {
      const passage = asPassage(this.#weigh(excerpt, slots, { ...circumstances, fluency }, whole));
      if (passage.score > Math.max(worst.score, BAD_PASSAGE)) worst = passage;
      if (worst.score >= BARELY.spam) break;
    }
    return worst === whole ? undefined : worst;
  }

  /** Keeps an answer that overrules a sure score, a precedent or the starter, and says whether it may be a slip. */
  #notePrecedent(opinion: Opinion, sign: Sign, { label, presumed }: Lesson): boolean {
    const { slots, score, ownScore, precedent } = opinion;
    const answer = { sign, sender: slots.sender[0] ?? NO_SENDER };
    const overrules = Math.max(sign * score, sign * ownScore) < -SURE[label];
    // One such answer changes little but its near copies. A second about the same sender is no slip.
    const inDoubt = overrules && (answer.sender === NO_SENDER || !this.#precedents.has(answer));
    const isOutvoted = this.#precedents.countAnswer(slots.opening, sign);
    // The learners alone cannot make up for the starter, or for being little trusted.
    const corrects = !presumed && this.starter && verdictOf(score, DEFAULT_THRESHOLDS) !== label;
    if (sign * ownScore < -SURE[label] || precedent?.sign === -sign)
      this.#precedents.add(answer, isOutvoted ? new Int32Array() : this.#opening.rarestFirst(slots.opening));
    else if (corrects && !isOutvoted) this.#precedents.addSample(sign, slots.opening, opinion.votes.starter);
    return inDoubt;
  }
}
