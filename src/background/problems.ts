import { getState } from "../storage/database.ts";
import type { Problem } from "../storage/schema.ts";
import { getDatabase } from "./database.ts";

const MAX_PROBLEMS = 20;

// Kept in memory as well, so that a failing database can itself be reported.
let problems: Problem[] = [];
const loaded: Promise<void> = getDatabase()
  .then(async (db) => {
    problems = (await getState(db, "problems")) ?? [];
  })
  .catch(console.error);

export async function getProblems(): Promise<Problem[]> {
  await loaded;
  return problems;
}

export async function reportProblem(kind: Problem["kind"], place: string, error: unknown): Promise<void> {
  console.error(error);
  await loaded;
  const detail = error instanceof Error ? error.message : String(error);
  await save([{ kind, place, detail, at: Date.now() }, ...without(kind, place)].slice(0, MAX_PROBLEMS));
}

/** With no place, resolves every problem of the kind. */
export async function resolveProblem(kind: Problem["kind"], place?: string): Promise<void> {
  await loaded;
  const others = without(kind, place);
  if (others.length < problems.length) await save(others);
}

export async function dismissProblems(): Promise<void> {
  await loaded;
  await save([]);
}

function without(kind: Problem["kind"], place?: string): Problem[] {
  return problems.filter((problem) => problem.kind !== kind || problem.place !== (place ?? problem.place));
}

async function save(current: Problem[]): Promise<void> {
  problems = current;
  await getDatabase()
    .then((db) => db.put("state", current, "problems"))
    .catch(console.error);
}
