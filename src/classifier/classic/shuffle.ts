import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A copy in a random order, which is the same for the same seed. */
export function shuffled<T>(items: readonly T[], seed: number): T[] {
  const random = xoroshiro128plus(seed);
  // The first outputs for neighbouring seeds are alike.
  random.jump();
  const result: T[] = [];
  for (const item of items) {
    const place = uniformInt(random, 0, result.length);
    result.push(result[place] ?? item);
    result[place] = item;
  }
  return result;
}
