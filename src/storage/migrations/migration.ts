import type { IDBPDatabase, IDBPTransaction } from "idb";

export type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

/** One step between two versions of the database. It may wait for nothing but the database. */
export type Migration = (db: IDBPDatabase, upgrade: Upgrade) => void | Promise<void>;
