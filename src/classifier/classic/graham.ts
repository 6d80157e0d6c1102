// Paul Graham, "A Plan for Spam" and "Better Bayesian Filtering".

import { clamp } from "es-toolkit";
import type { Method } from "../method.ts";
import { strongestFirst } from "../method.ts";
import { countingMethod, sightingsOf, type Tally } from "./counting-method.ts";
import { grahamTokens, plainerForms } from "./graham-tokens.ts";
import { logOddsOf } from "./log-odds.ts";

/** Counting ham double leans against false positives. */
const HAM_FACTOR = 2;
const MIN_SIGHTINGS = 5;
const MANY_SIGHTINGS = 10;
const SUREST = logOddsOf(0.9999);
const NEXT_SUREST = logOddsOf(0.9998);
const UNKNOWN = logOddsOf(0.4);

/** `deciding` is how many of a message's most telling tokens are combined. */
export function grahamMethod(deciding: number): Method<Tally> {
  return countingMethod({
    version: "graham-1",
    thresholds: { ham: 90, spam: 90 },
    tokens: grahamTokens,
    weigh: (tokens, tally) =>
      strongestFirst(
        [...new Set(tokens)].map((token) => ({
          token,
          weight: knownWeight(token, tally) ?? plainerWeight(token, tally) ?? UNKNOWN,
        })),
      ).slice(0, deciding),
  });
}

function knownWeight(token: string, tally: Tally): number | undefined {
  const { ham, spam } = sightingsOf(token, tally);
  if (HAM_FACTOR * ham + spam < MIN_SIGHTINGS) return undefined;
  if (ham === 0 || spam === 0) {
    return Math.sign(spam - ham) * (ham + spam > MANY_SIGHTINGS ? SUREST : NEXT_SUREST);
  }
  const inSpam = Math.min(1, spam / tally.messages.spam);
  const inHam = Math.min(1, (HAM_FACTOR * ham) / tally.messages.ham);
  return clamp(Math.log(inSpam / inHam), -SUREST, SUREST);
}

function plainerWeight(token: string, tally: Tally): number | undefined {
  let farthest: number | undefined;
  for (const form of plainerForms(token)) {
    const weight = knownWeight(form, tally);
    if (weight !== undefined && Math.abs(weight) >= Math.abs(farthest ?? 0)) farthest = weight;
  }
  return farthest;
}
