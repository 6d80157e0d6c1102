import type { Excerpt } from "../../mail/excerpt.ts";
import { type Clue, type Label, type Lesson, type Method, type Model, strongestFirst } from "../method.ts";
import { DEFAULT_THRESHOLDS } from "../verdict.ts";
import { BELIEFS_LENGTH, BeliefLearner } from "./belief-learner.ts";
import { COUNTS_LENGTH, CountLearner } from "./count-learner.ts";
import { SLOT_COUNT } from "./features.ts";
import { imbalanceOf, type Learner, type Sign } from "./learner.ts";
import { PRECEDENTS_LENGTH, type Precedent, Precedents } from "./precedents.ts";
import { featuresOf, type Slots, slotsOf, VIEWS, type View } from "./views.ts";

/** The log-odds that one unit of each view's vote stands for. */
const WEIGHTS: Record<View, number> = { sender: 1.3, author: 0.4, route: 3.6, opening: 0.35, content: 2.6 };
const CAUTION = 0.8;
/** An answer against a score beyond this is quite often a slip. A rescue gets more benefit of the doubt. */
const SURE: Record<Label, number> = { spam: 7, ham: 11 };
/** Where a precedent puts its near copies: past the thresholds, but short of mail that earned its score. */
const NEAR_COPY_SCORES = { ham: -3, unsure: -1, spam: 5.5 };
const PADDED_SCORE = 0;
/** The sender view's vote for an address with a few more ham than spam. */
const FRIEND_VOTE = -0.5;
const NO_SENDER = -1;
const CONTENT_VIEWS = ["opening", "content"] as const;

/** All the tables lie in one array. Thunderbird loads it into a power of two of bytes, so keep it below 16 MiB. */
const STATE_LENGTH = 2 * BELIEFS_LENGTH + 3 * COUNTS_LENGTH + PRECEDENTS_LENGTH + SLOT_COUNT;

/** What a model makes of one message. */
interface Opinion {
  slots: Slots;
  votes: Record<View, number>;
  /** Before any precedent is followed. */
  score: number;
  precedent: Precedent | undefined;
}

class DefaultModel implements Model<Float32Array> {
  readonly #learners: Record<View, Learner>;
  readonly #opening: CountLearner;
  readonly #precedents: Precedents;
  readonly #routeTable: Float32Array;
  /** A message is often scored and then learned. */
  #latest: Opinion | undefined;

  constructor(readonly state: Float32Array = new Float32Array(STATE_LENGTH)) {
    let end = 0;
    const table = (length: number): Float32Array => {
      end += length;
      return state.subarray(end - length, end);
    };
    this.#routeTable = table(BELIEFS_LENGTH);
    this.#precedents = new Precedents(table(PRECEDENTS_LENGTH), table(SLOT_COUNT));
    this.#opening = new CountLearner(table(COUNTS_LENGTH), { margin: 12, maxRepeats: 4 });
    this.#learners = {
      sender: new CountLearner(table(COUNTS_LENGTH), { margin: 5, maxRepeats: 1 }),
      author: new CountLearner(table(COUNTS_LENGTH), { margin: 10, maxRepeats: 8 }),
      route: new BeliefLearner(this.#routeTable),
      opening: this.#opening,
      content: new BeliefLearner(table(BELIEFS_LENGTH)),
    };
  }

  score(excerpt: Excerpt): number {
    const opinion = this.#consider(excerpt);
    return doubtPadding(followPrecedent(opinion), opinion, excerpt);
  }

  explain(excerpt: Excerpt): Clue[] {
    const features = featuresOf(excerpt, true);
    const opinion = this.#consider(excerpt);
    const weights = new Map([["caution:more spam than ham learned", this.#caution()]]);
    for (const view of VIEWS) {
      const shares: number[] = [];
      this.#learners[view].vote(opinion.slots[view], shares);
      opinion.slots[view].forEach((slot, index) => {
        const token = features[view].names?.get(slot) ?? "";
        weights.set(token, (weights.get(token) ?? 0) + WEIGHTS[view] * (shares[index] ?? 0));
      });
    }
    const followed = followPrecedent(opinion);
    if (followed !== opinion.score)
      weights.set("precedent:near copy of a corrected message", followed - opinion.score);
    const doubt = doubtPadding(followed, opinion, excerpt) - followed;
    if (doubt !== 0) weights.set("disguise:padding", doubt);
    return strongestFirst(Array.from(weights, ([token, weight]) => ({ token, weight })));
  }

  learn({ excerpt, label, sent }: Lesson): void {
    const opinion = this.#consider(excerpt);
    const { slots, votes } = opinion;
    const sign: Sign = label === "spam" ? 1 : -1;
    const inDoubt = !sent && this.#notePrecedent(opinion, sign, SURE[label]);
    for (const view of sent ? CONTENT_VIEWS : VIEWS)
      this.#learners[view].learn(slots[view], votes[view], sign, inDoubt);
    this.#latest = undefined;
  }

  #consider(excerpt: Excerpt): Opinion {
    const slots = slotsOf(excerpt);
    if (this.#latest?.slots === slots) return this.#latest;
    const votes: Record<View, number> = { sender: 0, author: 0, route: 0, opening: 0, content: 0 };
    let score = this.#caution();
    for (const view of VIEWS) {
      votes[view] = this.#learners[view].vote(slots[view]);
      score += WEIGHTS[view] * votes[view];
    }
    this.#latest = { slots, votes, score, precedent: this.#precedents.find(slots.opening) };
    return this.#latest;
  }

  /** Keeps an answer that overrules a sure score or a precedent, and says whether it may be a slip. */
  #notePrecedent({ slots, score, precedent }: Opinion, sign: Sign, sureScore: number): boolean {
    const answer = { sign, sender: slots.sender[0] ?? NO_SENDER };
    const overrules = sign * score < -sureScore;
    // One such answer changes little but its near copies. A second about the same sender is no slip.
    const inDoubt = overrules && (answer.sender === NO_SENDER || !this.#precedents.has(answer));
    const isOutvoted = this.#precedents.countAnswer(slots.opening, sign);
    if (overrules || precedent?.sign === -sign)
      this.#precedents.add(answer, isOutvoted ? [] : this.#opening.rarestFirst(slots.opening));
    return inDoubt;
  }

  /** Every learner leans toward the label of which it has seen more. A lean toward spam loses mail. */
  #caution(): number {
    return CAUTION * Math.log(1 / Math.max(1, imbalanceOf(this.#routeTable)));
  }
}

function followPrecedent({ slots, votes, score, precedent }: Opinion): number {
  if (!precedent) return score;
  if (precedent.sign < 0) return Math.min(score, NEAR_COPY_SCORES.ham);
  if (votes.sender > FRIEND_VOTE) return Math.max(score, NEAR_COPY_SCORES.spam);
  // One click never junks a friend's mail: their own near copy is put to the user, and a forward is no copy.
  return precedent.sender === slots.sender[0] ? Math.max(score, NEAR_COPY_SCORES.unsure) : score;
}

/** Padding can keep the real text out of the excerpt, so from a stranger it is never taken for good mail. */
function doubtPadding(score: number, { votes }: Opinion, { markup }: Excerpt): number {
  return votes.sender > FRIEND_VOTE && markup.includes("oversize") ? Math.max(score, PADDED_SCORE) : score;
}

export const defaultMethod: Method<Float32Array> = {
  version: "default-3",
  thresholds: DEFAULT_THRESHOLDS,
  tokens: (excerpt) => [
    ...new Set(Object.values(featuresOf(excerpt, true)).flatMap(({ names }) => [...(names?.values() ?? [])])),
  ],
  prepare: slotsOf,
  createModel: (state) => new DefaultModel(state),
};
