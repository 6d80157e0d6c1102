import { FNV_BASIS, FNV_PRIME } from "../../classifier/fnv";
import { codeAt } from "../text";

export function hashOf(text: string, start: i32 = 0, end: i32 = text.length, seed: i32 = FNV_BASIS): i32 {
  let hash = seed;
  for (let at = start; at < end; at++) hash = (hash ^ codeAt(text, at)) * FNV_PRIME;
  return hash;
}
