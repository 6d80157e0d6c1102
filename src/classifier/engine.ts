import { type Excerpt, senderOf } from "../mail/excerpt.ts";
import { logOddsOf } from "./classic/log-odds.ts";
import { type Clue, type Lesson, type Method, type Model, strongestFirst } from "./method.ts";
import { indexPolicy, type Policy, type PolicyIndex } from "./policy.ts";
import { findRuling, labelOf, type Ruling } from "./sender-rules.ts";
import { unborrowedPart, withoutSender, wordingOf } from "./senders/anonymity.ts";
import { claimOf } from "./senders/claim.ts";
import { Directory, type Facts } from "./senders/directory.ts";
import { findForgery } from "./senders/forgery.ts";
import { inspect } from "./senders/inspection.ts";
import { ownerOf } from "./senders/sites.ts";
import type { Warning } from "./senders/warning.ts";
import { knowsEnough, type LabelCounts, type Verdict, verdictOf } from "./verdict.ts";

/** Changes whenever the same lessons would give another directory, or teach the model something else. */
const VERSION = "senders-5";

/** A sender is accepted without a word from the user once this many of their messages were kept despite doubts. */
const KEPT_DOUBTS = 3;
/** Wording that scores this by itself was not copied from good mail. */
const SPAMMY_WORDING = 2;
const NO_POLICY: Policy = {};

export interface Judgement {
  verdict: Verdict;
  /** The log-odds of spam. A good copy of good mail can score low, so show its warnings in place of this. */
  score: number;
  ruling?: Ruling;
  /** With any, the verdict is never `ham`. */
  warnings: Warning[];
  /** The From address is not to be believed: no rule for it should be made or changed because of this message. */
  isForged: boolean;
  /** It is unsure only because too little has been learned. */
  isTooEarly: boolean;
}

/** Anything that a structured clone keeps. It suits only the version that made it. */
export interface EngineState {
  version: string;
  state: unknown;
  directory: Facts;
  learned: LabelCounts;
}

/** Learns, judges and explains. The add-on, the command line and the benchmarks have no other way to a verdict. */
export class Engine {
  readonly model: Model;
  /** Sent mail does not count: it shows nothing of how good mail arrives. */
  readonly learned: LabelCounts;
  readonly #directory: Directory;
  readonly #indexes = new WeakMap<Policy, PolicyIndex>();

  constructor(
    readonly method: Method,
    saved?: Partial<EngineState>,
  ) {
    this.model = method.createModel(saved?.state);
    this.learned = saved?.learned ?? { ham: 0, spam: 0 };
    this.#directory = new Directory(saved?.directory);
  }

  static versionFor(method: Method): string {
    return `${method.version} ${VERSION}`;
  }

  get saved(): EngineState {
    const { method, model, learned } = this;
    return {
      version: Engine.versionFor(method),
      state: model.state,
      directory: this.#directory.facts,
      learned,
    };
  }

  /** Whether scores give no verdicts yet, for want of examples. */
  get isWaiting(): boolean {
    return !this.method.hasStarter && !knowsEnough(this.learned);
  }

  /**
   * A lesson of ham that is not `presumed` is also how the user says "this is really them".
   * Gives false if it set a presumed label aside, for the user to confirm.
   */
  learn(lesson: Lesson): boolean {
    const { excerpt, label, sent } = lesson;
    if (sent) for (const recipient of excerpt.to) this.#directory.addPerson(recipient);
    else this.learned[label]++;
    const doubted = this.#doubts(lesson);
    if (doubted) this.model.learn({ ...lesson, doubted });
    else if (label === "spam") this.model.learn({ ...lesson, excerpt: this.#impostorsOwn(excerpt) });
    else
      this.model.learn(sent || this.#admit(lesson) ? lesson : { ...lesson, excerpt: withoutSender(excerpt) });
    return !doubted;
  }

  judge(excerpt: Excerpt, policy: Policy = NO_POLICY): Judgement {
    const { known, book, trusted } = this.#indexOf(policy);
    const { warnings, isForged, isBelieved } = inspect(excerpt, known);
    const thresholds = policy.thresholds ?? this.method.thresholds;
    const ownScore = this.score(excerpt);
    // Marking a copy teaches the model little, for the real sender's sake. So it is remembered here.
    const isRepeat = warnings.some(({ usual }) => known.has("imitated", usual));
    const score = isRepeat ? Math.max(ownScore, logOddsOf(thresholds.ham / 100)) : ownScore;
    const ruling = findRuling(excerpt, book, { isBelieved, isAcquaintance: trusted.has(senderOf(excerpt)) });
    const isTooEarly = !ruling && !policy.trustEarly && this.isWaiting;
    const byScore = isTooEarly ? "unsure" : verdictOf(ownScore, thresholds);
    const verdict = ruling ? labelOf(ruling) : byScore;
    if (verdict === "ham" && warnings.length > 0)
      return { verdict: "unsure", score, warnings, isForged, isTooEarly };
    return { verdict, score, ...(ruling && { ruling }), warnings, isForged, isTooEarly };
  }

  /** The model's own log-odds that the message is spam, whatever its warnings. */
  score(excerpt: Excerpt): number {
    return this.model.score(this.#asBelieved(excerpt));
  }

  /** The evidence for the score that `judge` gives, strongest first. */
  explain(excerpt: Excerpt, policy?: Policy): Clue[] {
    const clues = this.model.explain(this.#asBelieved(excerpt));
    const weight = this.judge(excerpt, policy).score - this.score(excerpt);
    return weight > 0 ? strongestFirst([{ token: "disguise:impersonation", weight }, ...clues]) : clues;
  }

  #asBelieved(excerpt: Excerpt): Excerpt {
    return findForgery(claimOf(excerpt), this.#directory) ? withoutSender(excerpt) : excerpt;
  }

  /** Spam seldom comes thrice from one sender, so mail that keeps being kept is believed, short of a grave doubt. */
  #doubts(lesson: Lesson): boolean {
    const { excerpt, label, presumed, sent } = lesson;
    const doubt = presumed && !sent && !this.isWaiting && this.model.doubtAbout?.(lesson);
    if (!doubt) return false;
    // A copy of good mail looks good, and belongs in Spam.
    if (label === "spam") return !this.#isSuspect(excerpt);
    return doubt === "grave" || this.#directory.addDoubt(claimOf(excerpt)) < KEPT_DOUBTS;
  }

  #isSuspect(excerpt: Excerpt): boolean {
    const { isForged, warnings } = inspect(excerpt, this.#directory);
    return isForged || warnings.length > 0;
  }

  /** Makes the sender of good mail known. A scam that lies unnoticed in a folder must not become so. */
  #admit({ excerpt, presumed }: Lesson): boolean {
    const claim = claimOf(excerpt);
    if (presumed && this.#isSuspect(excerpt) && this.#directory.addDoubt(claim) < KEPT_DOUBTS) return false;
    this.#directory.addGoodMail(claim);
    return true;
  }

  /** The part of a spam that can be learned without harm to anyone whom it impersonates. */
  #impostorsOwn(excerpt: Excerpt): Excerpt {
    const {
      warnings: [warning],
      isForged,
    } = inspect(excerpt, this.#directory);
    if (!warning) return isForged ? withoutSender(excerpt) : excerpt;
    this.#directory.addImitation(warning.usual);
    const isCopy = this.model.score(wordingOf(excerpt)) < SPAMMY_WORDING;
    const own = isCopy
      ? unborrowedPart(excerpt, ownerOf(warning.usual), this.#directory)
      : withoutSender(excerpt);
    const hasOwnAddress = warning.kind === "borrowedName" || warning.kind === "lookAlike";
    return hasOwnAddress ? { ...own, from: { name: "", address: senderOf(excerpt) } } : own;
  }

  #indexOf(policy: Policy): PolicyIndex {
    const index = this.#indexes.get(policy) ?? indexPolicy(policy, this.#directory);
    this.#indexes.set(policy, index);
    return index;
  }
}
