import { FNV_BASIS, FNV_PRIME } from "../../classifier/fnv";
import { codeAt } from "../text";

export function mix(hash: i32, code: i32): i32 {
  return (hash ^ code) * FNV_PRIME;
}

export function hashOf(text: string, start: i32 = 0, end: i32 = text.length): i32 {
  let hash = FNV_BASIS;
  for (let at = start; at < end; at++) hash = mix(hash, codeAt(text, at));
  return hash;
}
