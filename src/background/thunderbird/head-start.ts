// A small script that runs before the main one, so that these load while Thunderbird compiles the rest.

import { type Database, openDatabase } from "../../storage/database.ts";
import { readSavedModel } from "../../storage/model-blob.ts";
import type { SavedModel } from "../../storage/schema.ts";

declare global {
  var headStart: {
    worker: Worker;
    database: Promise<Database>;
    savedModel: Promise<SavedModel | undefined> | undefined;
  };
}

const database = openDatabase();
globalThis.headStart = {
  worker: new Worker("reading-worker.js"),
  database,
  savedModel: database.then(readSavedModel),
};
