// Beside each database lies the model that its examples give. It is only a cache: any doubt means a replay.

import { readFileSync, statSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { findMethod } from "../classifier/methods.ts";
import type { LabelCounts } from "../classifier/verdict.ts";
import type { Settings } from "../storage/schema.ts";
import { naming, replaceFile } from "./files.ts";
import { Filter } from "./filter.ts";
import { printNotice } from "./terminal.ts";

interface CachedModel {
  stamp: string;
  version: string;
  settings: Settings;
  learned: LabelCounts;
  state: unknown;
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
  if (findMethod(methodName ?? cached.settings.method)?.version !== cached.version) return undefined;
  return new Filter(cached.settings, methodName, cached.learned, cached.state);
}

/** `stamp` is that of the database as the filter learned it. */
export function cacheFilter(databasePath: string, stamp: string, settings: Settings, filter: Filter): void {
  const { method, learned, model } = filter;
  const cached: CachedModel = { stamp, version: method.version, settings, learned, state: model.state };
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
