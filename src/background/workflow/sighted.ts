// Most moves come with no event, so what happened is told from where a message was and where it is.

import type { MessageRecord } from "../../storage/schema.ts";
import { MINUTE_MS } from "../../time.ts";
import type { Message } from "../thunderbird/port.ts";
import { arrive, at, hasCrossed, isInJunk, marksFor, toSpam } from "./places.ts";
import type { Sighting, Step } from "./types.ts";

/** Thunderbird's Undo looks like a move on another device, except that it comes soon and goes back the same way. */
const UNDO_WINDOW_MS = 2 * MINUTE_MS;

export function undoesDrag({ drag }: MessageRecord, { folder }: Message, now: number): boolean {
  return drag?.from === folder.id && now < drag.at + UNDO_WINDOW_MS;
}

export function sighted(record: MessageRecord, sighting: Sighting): Step {
  const { message } = sighting;
  if (isInJunk(message) && message.hasBuiltInMark) return movedByBuiltIn(record, sighting);
  if (hasCrossed(record, message)) return crossed(record, sighting);
  if (record.state === "new")
    return isInJunk(message) ? firstInJunk(record, sighting) : first(record, sighting);
  if (record.state === "moving" && !isInJunk(message)) return stillToMove(record, sighting);
  // The move succeeded just before a crash.
  return record.state === "moving" && !record.wasTaught
    ? logged(stay(record, sighting))
    : stay(record, sighting);
}

function first(record: MessageRecord, sighting: Sighting): Step {
  const { message, isFresh, isFiltered, mayMove, markRead } = sighting;
  if (isFresh && message.tag === "rescued" && !sighting.label) return infer(record, sighting, "ham");
  const judgement = record.judgement ?? sighting.judgement;
  if (!isFresh || !isFiltered || !judgement || sighting.label) return stay(record, sighting);
  const judged = { ...at(record, message), judgement };
  // Another computer has dealt with it. If that one junked it, it is on its way there, or was rescued.
  if (message.tag === "spam" && !record.judgement) return stay(record, sighting);
  if (judgement.verdict === "ham") return logged(stay(judged, sighting));
  if (judgement.verdict === "unsure" || message.tag === "unsure" || sighting.wasFiledAsSpam) {
    const asked = { ...judged, judgement: { ...judgement, verdict: "unsure", ruling: undefined } } as const;
    return logged({ ...ask(asked, sighting), meanwhile: asked });
  }
  if (mayMove) return logged(toSpam(judged, markRead));
  return logged({ effects: { marks: { tag: "spam" } }, meanwhile: judged, next: arrive(judged, message) });
}

/** Its folder's word counts, unless it is only Thresher's own, or Thresher thinks that the provider is wrong. */
function firstInJunk(record: MessageRecord, { message, judgement, mayLearn }: Sighting): Step {
  const next = arrive(record, message);
  if (!mayLearn || message.tag || record.wasTaught || judgement?.verdict === "ham")
    return { effects: {}, next };
  return { effects: { learn: "folder" }, next: { ...next, wasTaught: true } };
}

/** The move failed or was cut short. If the message has gone elsewhere since, someone else has decided. */
function stillToMove(record: MessageRecord, sighting: Sighting): Step {
  const { message, isFiltered, mayMove, markRead } = sighting;
  if (message.tag === "rescued") return infer(record, sighting, "ham");
  if (message.folder.id !== record.folderId || !isFiltered || !mayMove) return stay(record, sighting);
  const again = toSpam(record, markRead);
  return record.wasTaught ? again : logged(again);
}

function crossed(record: MessageRecord, sighting: Sighting): Step {
  const { message, isCopy, now } = sighting;
  const inJunk = isInJunk(message);
  if (undoesDrag(record, message, now)) {
    const marks = marksFor(inJunk ? "junked" : "unanswered", record);
    return {
      effects: { unlearn: record.drag?.entry, marks },
      next: { ...arrive(record, message), drag: undefined },
    };
  }
  if (isCopy) {
    const asks = !inJunk && message.folder.role === "inbox" && sighting.isFiltered;
    return { effects: asks ? { marks: { tag: "unsure" } } : {}, next: record };
  }
  if (inJunk) return message.tag === "spam" ? stay(record, sighting) : infer(record, sighting, "spam");
  // Never seen in Spam: rescued, or refused by the server. Only the user knows.
  if (record.movingTo && message.tag !== "rescued") return ask(record, sighting);
  return infer(record, sighting, "ham");
}

/** The answer that follows changes the record. */
function infer(record: MessageRecord, { message, mayLearn }: Sighting, label: "ham" | "spam"): Step {
  if (!mayLearn) return { effects: {}, next: { ...arrive(record, message), wasTaught: true } };
  return { effects: { infer: label }, next: record };
}

function ask(record: MessageRecord, { message, isFiltered }: Sighting): Step {
  return { effects: isFiltered ? { marks: { tag: "unsure" } } : {}, next: arrive(record, message) };
}

/** Leaves it where it is. On mail that is surely good it clears the built-in filter's mark: once, so that they never fight. */
function stay(record: MessageRecord, sighting: Sighting): Step {
  const next = arrive(record, sighting.message);
  if (!sighting.message.hasBuiltInMark || record.overruled || !mayOverrule(record, sighting))
    return { effects: {}, next };
  return { effects: { marks: { spam: false } }, next: { ...next, overruled: "mark" } };
}

/** It teaches nothing, and good mail goes back. */
function movedByBuiltIn(before: MessageRecord, sighting: Sighting): Step {
  const { message } = sighting;
  const isUnjudged = before.state === "new";
  const record = {
    ...at(before, message),
    judgement: isUnjudged ? sighting.judgement : before.judgement,
    home: before.home ?? (isUnjudged || before.state === "junked" ? undefined : before.folderId),
  };
  const logVerdict = isUnjudged || undefined;
  if (record.overruled === "move" || !mayOverrule(record, sighting)) {
    const asks = isUnjudged && record.judgement?.verdict === "unsure";
    return {
      effects: { logVerdict, marks: asks ? { tag: "unsure" } : undefined },
      next: arrive(record, message),
    };
  }
  const state = before.state === "rescued" ? "rescued" : "judged";
  return {
    effects: { logVerdict, marks: { spam: false }, move: "home" },
    meanwhile: { ...record, state: before.state },
    next: { ...record, state, overruled: "move" },
  };
}

function mayOverrule({ state, judgement }: MessageRecord, { label, isFiltered, mayMove }: Sighting): boolean {
  return isFiltered && mayMove && (label ?? (state === "rescued" ? "ham" : judgement?.verdict)) === "ham";
}

function logged(step: Step): Step {
  return { ...step, effects: { ...step.effects, logVerdict: true } };
}
