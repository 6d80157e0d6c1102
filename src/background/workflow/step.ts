// A message's record and an event give its next record and the effects. Nothing here waits, reads or writes.

import type { MessageRecord } from "../../storage/schema.ts";
import { arrive, at, isInJunk, marksFor, toSpam } from "./places.ts";
import { sighted } from "./sighted.ts";
import type { Step, WorkflowEvent } from "./types.ts";

type Event<Type> = Extract<WorkflowEvent, { type: Type }>;

export function step(record: MessageRecord, event: WorkflowEvent): Step {
  if (event.type === "sighted") return sighted(record, event);
  return event.type === "answered" ? answered(record, event) : sent(record, event);
}

function answered(before: MessageRecord, { message, answer, markRead }: Event<"answered">): Step {
  const { label, way, from, relocate, held } = answer;
  const inJunk = isInJunk(message);
  const crosses = relocate && inJunk === (label === "ham");
  const undoneTo = way === "drag" ? from : answer.joinsUndo && crosses && message.folder.id;
  const record: MessageRecord = {
    ...at(before, message),
    wasTaught: true,
    overruled: undefined,
    home: (inJunk && label === "spam" && from) || before.home,
    drag: undoneTo ? { at: answer.at, entry: answer.entry, from: undoneTo } : undefined,
  };
  const learn = held ? undefined : "answer";
  if (label === "spam") {
    const marks = marksFor("junked");
    if (!relocate || inJunk || ["trash", "other"].includes(message.folder.role))
      return { effects: { learn, marks }, next: arrive(record, message) };
    const moving = toSpam(record, markRead);
    return { ...moving, effects: { ...moving.effects, learn, marks: { ...moving.effects.marks, ...marks } } };
  }
  const isRescue = inJunk || from !== undefined || message.tag === "rescued";
  // The tag would have the other computers learn what the user has not yet confirmed.
  const marks = { spam: false, tag: isRescue && !held ? "rescued" : "none" } as const;
  const rescued: MessageRecord = { ...record, state: "rescued" };
  if (inJunk && !relocate) return { effects: { learn, marks }, next: arrive(record, message) };
  const move = relocate && (inJunk || from !== undefined) ? "home" : undefined;
  return { effects: { learn, marks, move }, meanwhile: rescued, next: rescued };
}

function sent(before: MessageRecord, { message, to, markRead }: Event<"sent">): Step {
  const record: MessageRecord = { ...at(before, message), drag: undefined };
  if (to === "spam" || (to !== "home" && to.isJunk)) {
    const moving = toSpam(record, markRead);
    return { ...moving, effects: { ...moving.effects, move: to } };
  }
  const next: MessageRecord = { ...record, state: "rescued" };
  const marks = marksFor("unanswered", record);
  // Untagged, it would be junked again by a computer that has not seen it.
  if (marks.tag === "none" && isInJunk(message)) marks.tag = "rescued";
  return { effects: { marks, move: to }, meanwhile: next, next };
}
