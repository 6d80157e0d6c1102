// How the views are weighed against each other, and against the starter.

import { clamp } from "es-toolkit";
import type { Label } from "../method.ts";
import type { LabelCounts } from "../verdict.ts";
import { VIEWS, type View } from "./views.ts";

export type Votes = Record<View | "starter", number>;
/** The log-odds that one unit of each vote stands for, and what is added to their sum. */
export type Blend = Votes & { bias: number };

export interface Circumstances {
  learned: LabelCounts;
  /** From 0 to 1: how well the starter knows the message's language. */
  fluency: number;
  /** The label of most of the sender's learned mail. */
  senderRecord: Label | undefined;
  /** Whether any server says how it came. */
  isRouted: boolean;
}

/** A value at each end of a scale. */
type Range = readonly [atZero: number, atOne: number];

const CAUTION = 0.8;
/** A headline tells much from few lessons, and a route needs many. By experience, half way at 60 lessons. */
const MATURING = { lessons: 60, route: [2.8, 3.6], headline: [2, 0] } as const;
/** With no route, the views of the headers only repeat the sender and subject, which the headline reads better. */
const UNROUTED = { author: 0.2, route: 1, headline: 2.5, opening: 0.5 };

/** Each by fluency: the better the starter reads a message, the less a hunch of the views is needed. */
const OWN = {
  /** The starter has read these already. */
  headline: [1, 0.4],
  content: [1, 0.1],
  /** Their share where the opening's phrases do not bear them out, as in a new kind of mail. */
  unfamiliar: [0.72, 0.4],
} as const;
/** The lessons at which the views count half. */
const HALF_TRUST_LESSONS = 8;
/** With this vote from the opening, the views count in full. */
const FAMILIAR_VOTE = 20;
/** So much good mail, even with no spam beside it, is worth this part of a lesson in a message's defence. */
const GOOD_MAIL_ALONE = { messages: 50, lessons: 0.55 };

const BENEFIT_OF_THE_DOUBT = -0.4;
/** After these, that benefit and the starter's defence count half in a language that it cannot read. */
const FOREIGN_LESSONS = 4;
/** By fluency. Having learned from passages, the starter is too modest about good mail, and short notes most. */
const DEFENCE = [1, 1.3] as const;
/** The starter's accusation counts for the product of these. */
const ACCUSATION = {
  /** By experience: it needs more to junk a message while nothing can contradict it. */
  unchecked: { lessons: 10, share: [1, 1.37] },
  fading: { lessons: 350, share: [1, 0.28] },
  byFluency: [0.6, 1],
  /** By fluency. Good mail in a language that it cannot read draws about this much, for lack of good words. */
  ignored: [4, 0],
  againstKnownSender: 0.1,
} as const;

export function scoreOf(votes: Votes, blend: Blend): number {
  let score = blend.bias + blend.starter * votes.starter;
  for (const view of VIEWS) score += blend[view] * votes[view];
  return score;
}

/** With no starter. */
export function ownBlend({ learned, isRouted, senderRecord }: Circumstances): Blend {
  const maturity = experience(lessonsIn(learned), MATURING.lessons);
  return {
    sender: 1.3,
    author: 0.4,
    route: along(MATURING.route, maturity),
    headline: along(MATURING.headline, maturity),
    opening: 0.35,
    content: 2.8,
    // A friend who quotes a spam is known by those very headers.
    ...(!isRouted && senderRecord !== "ham" && UNROUTED),
    starter: 0,
    // Every learner leans toward the label of which it has seen more. A lean toward spam loses mail.
    bias: CAUTION * Math.log(Math.min(1, (learned.ham + 1) / (learned.spam + 1))),
  };
}

export function blendWithStarter(votes: Votes, circumstances: Circumstances): Blend {
  const { fluency, senderRecord } = circumstances;
  const own = { ...ownBlend(circumstances), sender: 0 };
  own.headline *= along(OWN.headline, fluency);
  own.content *= along(OWN.content, fluency);
  const trust = trustInViews(Math.sign(scoreOf(votes, own)), votes, circumstances);
  return {
    sender: senderRecord ? 1 : 0,
    author: trust * own.author,
    route: trust * own.route,
    headline: trust * own.headline,
    opening: trust * own.opening,
    content: trust * own.content,
    starter:
      votes.starter > 0 ? trustInAccusation(votes.starter, circumstances) : trustInDefence(circumstances),
    bias: trust * own.bias + BENEFIT_OF_THE_DOUBT * starterSay(circumstances),
  };
}

function trustInViews(leaning: number, votes: Votes, { learned, fluency }: Circumstances): number {
  const defence = GOOD_MAIL_ALONE.lessons * Math.min(1, learned.ham / GOOD_MAIL_ALONE.messages);
  const lessons = lessonsIn(learned) + (leaning < 0 ? defence : 0);
  const familiarity = clamp((leaning * votes.opening) / FAMILIAR_VOTE, 0, 1);
  return experience(lessons, HALF_TRUST_LESSONS) * along([along(OWN.unfamiliar, fluency), 1], familiarity);
}

/** 1 for a message that the starter can read. For any other, it falls from 1 as the user's mail is learned. */
function starterSay({ learned, fluency }: Circumstances): number {
  return along([1 - experience(lessonsIn(learned), FOREIGN_LESSONS), 1], fluency);
}

function trustInDefence(circumstances: Circumstances): number {
  return along(DEFENCE, circumstances.fluency) * starterSay(circumstances);
}

function trustInAccusation(vote: number, { learned, fluency, senderRecord }: Circumstances): number {
  const { unchecked, fading, byFluency, ignored, againstKnownSender } = ACCUSATION;
  const lessons = lessonsIn(learned);
  return (
    along(unchecked.share, experience(lessons, unchecked.lessons)) *
    along(fading.share, experience(lessons, fading.lessons)) *
    along(byFluency, fluency) *
    Math.max(0, 1 - along(ignored, fluency) / vote) *
    (senderRecord === "ham" ? againstKnownSender : 1)
  );
}

/** It takes both labels to learn a difference. */
function lessonsIn({ ham, spam }: LabelCounts): number {
  return Math.min(ham, spam);
}

/** From 0 toward 1. */
function experience(lessons: number, halfWay: number): number {
  return lessons / (lessons + halfWay);
}

export function along([atZero, atOne]: Range, place: number): number {
  return atZero + place * (atOne - atZero);
}
