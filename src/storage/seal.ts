import { hashText } from "../classifier/hash.ts";
import type { SavedModel } from "./schema.ts";

const SAMPLES = 64;

/**
 * A hash of a value's shape and a sample of its numbers. The database checks its own pages, so this need only
 * notice parts that are missing or replaced, and reading every number would slow each wake.
 */
function sealOf(value: unknown, seed: number): number {
  if (typeof value !== "object" || value === null) return hashText(String(value), seed);
  if (value instanceof Map || value instanceof Set) return hashText(`size ${value.size}`, seed);
  const parts = (
    ArrayBuffer.isView(value) || Array.isArray(value) ? value : Object.values(value)
  ) as ArrayLike<unknown>;
  let seal = hashText(`length ${parts.length}`, seed);
  for (let index = 0; index < parts.length; index += Math.ceil(parts.length / SAMPLES))
    seal = sealOf(parts[index], seal);
  return seal;
}

export function sealed({ seal: _, ...model }: SavedModel): SavedModel {
  return { ...model, seal: sealOf(model, 1) };
}

export function isIntact(model: SavedModel): boolean {
  return sealed(model).seal === model.seal;
}
