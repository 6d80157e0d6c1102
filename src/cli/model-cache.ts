// Beside each database lies the model that its examples give. It is only a cache: any doubt means a replay.

import { readFileSync, statSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { Engine, type EngineState } from "../classifier/engine.ts";
import { findMethod } from "../classifier/methods.ts";
import { naming, replaceFile } from "./files.ts";
import { createFilter, type Filter, type Preferences } from "./filter.ts";
import { printNotice } from "./terminal.ts";

interface CachedModel extends EngineState, Preferences {
  stamp: string;
}

const CHECKSUM_BYTES = 4;

/** Changes whenever the file does. Undefined if the file is missing or empty. */
export function stampOf(path: string): string | undefined {
  return naming(path, "read", () => {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Error("not a regular file");
    return stats?.size ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join() : undefined;
  });
}

export function readCachedFilter(databasePath: string, methodName?: string): Filter | undefined {
  const cached = readCache(databasePath);
  if (!cached || cached.stamp !== stampOf(databasePath)) return undefined;
  const method = findMethod(methodName ?? cached.settings.method);
  if (!method || Engine.versionFor(method) !== cached.version) return undefined;
  return createFilter(cached, methodName, cached);
}

/** `stamp` is that of the database as the filter learned it. */
export function cacheFilter(
  databasePath: string,
  stamp: string,
  preferences: Preferences,
  filter: Filter,
): void {
  const cached: CachedModel = { stamp, ...preferences, ...filter.engine.saved };
  const bytes = serialize(cached);
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(bytes));
  try {
    replaceFile(cachePath(databasePath), [checksum, bytes]);
  } catch (error) {
    printNotice(`warning: ${(error as Error).message}; the model will be rebuilt each time`);
  }
}

function readCache(databasePath: string): CachedModel | undefined {
  try {
    const file = readFileSync(cachePath(databasePath));
    const bytes = file.subarray(CHECKSUM_BYTES);
    return file.readUInt32LE() === crc32(bytes) ? deserialize(bytes) : undefined;
  } catch {
    return undefined;
  }
}

function cachePath(databasePath: string): string {
  return `${databasePath}.model`;
}
