// Gary Robinson's token estimates with bogofilter's constants, combined in the three ways Greg Louis compared.

import { clamp, sum } from "es-toolkit";
import type { Clue, Method } from "../method.ts";
import { logChiSquareTails } from "./chi-square.ts";
import { countingMethod, sightingsOf, type Tally } from "./counting-method.ts";
import { grahamTokens } from "./graham-tokens.ts";
import { logOddsOf, logSum } from "./log-odds.ts";

/** Robinson's s and x: how many sightings the guess for an unknown token is worth, and that guess. */
const STRENGTH = 0.0178;
const GUESS = 0.52;
const MIN_DEVIATION = 0.375;
/** A p(w) of 0 or 1 would let one token decide alone, and two opposed ones give no answer at all. */
const SUREST = logOddsOf(0.99);

/** p(w), or undefined for a token never seen. */
function rawChance(token: string, tally: Tally): { chance: number; sightings: number } | undefined {
  const { ham, spam } = sightingsOf(token, tally);
  if (ham + spam === 0) return undefined;
  const inSpam = spam / (tally.messages.spam || 1);
  return { chance: inSpam / (inSpam + ham / (tally.messages.ham || 1)), sightings: ham + spam };
}

function rawWeight(token: string, tally: Tally): number {
  return clamp(logOddsOf(rawChance(token, tally)?.chance ?? 0.5), -SUREST, SUREST);
}

/** The log-odds of f(w). */
function smoothedWeight(token: string, tally: Tally): number {
  const { chance = 0, sightings = 0 } = rawChance(token, tally) ?? {};
  return logOddsOf((STRENGTH * GUESS + sightings * chance) / (STRENGTH + sightings));
}

/** The log-odds of (1 + Q - P) / 2, which as a chance rounds to 0 or 1 for most mail. */
function combineByFisher(weights: readonly number[]): number {
  if (weights.length === 0) return 0;
  // -ln(1 - f) is ln(1 + odds), and -ln f is ln(1 + 1 / odds).
  const tails = (sign: number): ReturnType<typeof logChiSquareTails> =>
    logChiSquareTails(2 * sum(weights.map((weight) => logSum(0, sign * weight))), weights.length);
  const [p, q] = [tails(1), tails(-1)];
  return logSum(q.above, p.below) - logSum(p.above, q.below);
}

function robinsonMethod(
  weightOf: (token: string, tally: Tally) => number,
  minWeight: number,
  combine?: (weights: readonly number[]) => number,
): Method<Tally> {
  return countingMethod({
    // The three learn the same counts, so one saved model serves them all.
    version: "robinson-1",
    thresholds: { ham: 45, spam: 99 },
    tokens: (excerpt) => [...new Set(grahamTokens(excerpt))],
    weigh: (tokens, tally) =>
      tokens
        .map((token): Clue => ({ token, weight: weightOf(token, tally) }))
        .filter(({ weight }) => Math.abs(weight) > minWeight),
    combine,
  });
}

export const fisherMethod = robinsonMethod(smoothedWeight, logOddsOf(0.5 + MIN_DEVIATION), combineByFisher);
export const rawChainMethod = robinsonMethod(rawWeight, 0);
export const smoothedChainMethod = robinsonMethod(smoothedWeight, 0);
