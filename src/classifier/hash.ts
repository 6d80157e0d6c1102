import { FNV_BASIS, FNV_PRIME } from "./fnv.ts";

/** FNV-1a, continued from `seed`. */
export function hashText(text: string, seed = FNV_BASIS): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return hash;
}
