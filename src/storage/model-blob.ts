// IndexedDB compresses a value and copies it several times, but keeps a Blob as a plain file, which loads far sooner.

import { type Database, getState } from "./database.ts";
import type { SavedModel } from "./schema.ts";

export function withBlob(model: SavedModel): SavedModel {
  if (!(model.state instanceof Float32Array)) return model;
  return { ...model, state: new Blob([model.state as Float32Array<ArrayBuffer>]) };
}

/** One that cannot be read counts as missing, and is rebuilt. */
export function readSavedModel(db: Database): Promise<SavedModel | undefined> {
  return getState(db, "model")
    .then(withNumbers)
    .catch(() => undefined);
}

async function withNumbers(model: SavedModel | undefined): Promise<SavedModel | undefined> {
  if (!(model?.state instanceof Blob)) return model;
  return { ...model, state: new Float32Array(await model.state.arrayBuffer()) };
}

/** A model copies its numbers into its kernel. Left to the garbage collector, they would double the memory. */
export function release(model: SavedModel | undefined): void {
  if (model?.state instanceof Float32Array) (model.state.buffer as ArrayBuffer).transfer(0);
}
