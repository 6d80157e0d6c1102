// Database 1 to 2: records have a state and follow a message across accounts, and any folder can have a state.

import type { IDBPDatabase } from "idb";
import { folderStateWith } from "../folder-state.ts";
import type {
  AccountState,
  Activity,
  Answer,
  MessageRecord,
  MessageRef,
  MessageState,
  SwitchedOff,
} from "../schema.ts";
import type { Upgrade } from "./migration.ts";

interface Record1 extends Omit<MessageRecord, "state" | "folderId" | "drag" | "overruled"> {
  accountId: string;
  done: boolean;
  inJunk: boolean;
  markCleared?: boolean;
  movedBack?: boolean;
}

interface Account1 {
  since: number;
  synced: boolean;
  learned: boolean;
  emptyFolders: string[];
}

interface Activity1 extends Omit<Activity, "lesson" | "switchedOff"> {
  lesson?: NonNullable<Activity["lesson"]> & Pick<MessageRef, "counted">;
  switchedOff?: SwitchedOff;
}

export async function upgradeWorkflow(db: IDBPDatabase, upgrade: Upgrade): Promise<void> {
  const oldRecords: Record1[] = await upgrade.objectStore("records").getAll();
  db.deleteObjectStore("records");
  const records = db.createObjectStore("records", { keyPath: "fingerprint" });
  records.createIndex("headerKey", "headerKey");
  records.createIndex("seenAt", "seenAt");
  // Of a message that was seen in two accounts, the later sighting wins.
  await Promise.all(oldRecords.sort((a, b) => a.seenAt - b.seenAt).map((old) => records.put(recordOf(old))));

  upgrade.objectStore("inboxes").name = "folders";
  await rewrite(upgrade, "folders", folderStateWith);
  await rewrite(upgrade, "accounts", accountOf);
  await rewrite(upgrade, "answers", answerOf);
  await rewrite(upgrade, "activity", activityOf);
}

/** `change` gives undefined for a value that is right as it is. */
async function rewrite<Old>(upgrade: Upgrade, name: string, change: (old: Old) => unknown): Promise<void> {
  const store = upgrade.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  await Promise.all(
    values
      .map(change)
      .map((value, index) => value && store.put(value, store.keyPath ? undefined : keys[index])),
  );
}

function recordOf(old: Record1): MessageRecord {
  const { accountId, done, inJunk, markCleared, movedBack, ...kept } = old;
  const overruled = movedBack ? "move" : markCleared ? "mark" : undefined;
  return { ...kept, state: stateOf(old), folderId: "", overruled };
}

function stateOf({ done, inJunk }: Record1): MessageState {
  if (inJunk) return "junked";
  return done ? "judged" : "new";
}

function accountOf({ since, synced, learned, emptyFolders }: Account1): AccountState {
  return { since, syncedAt: synced && learned ? since : undefined, learnedFolders: [], emptyFolders };
}

function answerOf(old: Omit<Answer, "entry" | "way">): Answer {
  return { ...old, entry: old.at, way: old.from && !old.relocate ? "drag" : "button" };
}

function activityOf({ lesson, switchedOff, ...entry }: Activity1): Activity | undefined {
  if (!lesson?.counted && !switchedOff) return undefined;
  return {
    ...entry,
    messages: entry.messages.map((ref) => ({ ...ref, counted: lesson?.counted })),
    lesson: lesson && { label: lesson.label, replaced: lesson.replaced },
    switchedOff: switchedOff && [switchedOff],
  };
}
