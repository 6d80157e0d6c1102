import type { FolderState } from "./schema.ts";

export function folderStateWith(keys: ArrayLike<number>): FolderState {
  return { keys: new Int32Array(keys), departed: new Int32Array(), hidden: 0, emptyReads: [] };
}
