// IndexedDB compresses a value and copies it several times, but keeps a Blob as a plain file, which loads far sooner.

import type { SavedModel } from "./schema.ts";

export function withBlob(model: SavedModel): SavedModel {
  if (!(model.state instanceof Float32Array)) return model;
  return { ...model, state: new Blob([model.state as Float32Array<ArrayBuffer>]) };
}

export async function withNumbers(model: SavedModel | undefined): Promise<SavedModel | undefined> {
  if (!(model?.state instanceof Blob)) return model;
  return { ...model, state: new Float32Array(await model.state.arrayBuffer()) };
}
