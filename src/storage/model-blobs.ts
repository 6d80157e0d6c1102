// IndexedDB compresses a value and copies it several times, but keeps a Blob as a plain file, which loads far sooner.

import type { SavedModel } from "./schema.ts";

const isListOf = <T>(state: unknown, kind: new (...parts: never[]) => T): state is T[] =>
  Array.isArray(state) && state.every((part) => part instanceof kind);

export function withBlobs(model: SavedModel): SavedModel {
  if (!isListOf<Float32Array<ArrayBuffer>>(model.state, Float32Array)) return model;
  return { ...model, state: model.state.map((table) => new Blob([table])) };
}

export async function withTables(model: SavedModel | undefined): Promise<SavedModel | undefined> {
  if (!model || !isListOf(model.state, Blob)) return model;
  const state = await Promise.all(
    model.state.map(async (blob) => new Float32Array(await blob.arrayBuffer())),
  );
  return { ...model, state };
}
