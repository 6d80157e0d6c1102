import { sumBy } from "es-toolkit";
import type { Label } from "../classifier/method.ts";
import type { Database } from "./database.ts";
import { type ExampleCounts, taughtBy } from "./examples.ts";
import { TEACHERS, type Teacher } from "./schema.ts";

/** The rarer label keeps this share of the store, even at the cost of the user's oldest answers. */
const MIN_LABEL_SHARE = 0.25;

/** The examples to give up: of the commoner label, the weakest teacher's oldest. The user's answers go last. */
export async function mostExpendable(db: Database, counts: ExampleCounts, wanted: number): Promise<string[]> {
  const left = structuredClone(counts);
  for (let taken = 0; taken < wanted; taken++) {
    const [teacher, label] = nextToGo(left);
    left[teacher][label]--;
  }
  const fingerprints: string[] = [];
  for (const teacher of TEACHERS) {
    for (const label of ["ham", "spam"] as const) {
      const count = counts[teacher][label] - left[teacher][label];
      if (count > 0)
        fingerprints.push(
          ...(await db.getAllKeysFromIndex("examples", "teacher", taughtBy(teacher, label), count)),
        );
    }
  }
  return fingerprints;
}

function nextToGo(counts: ExampleCounts): [Teacher, Label] {
  const total = (label: Label): number => sumBy(TEACHERS, (teacher) => counts[teacher][label]);
  const weakest = (label: Label): Teacher => TEACHERS.find((teacher) => counts[teacher][label] > 0) ?? "user";
  const [commoner, rarer] =
    total("ham") >= total("spam") ? (["ham", "spam"] as const) : (["spam", "ham"] as const);
  const canSpareRarer =
    weakest(rarer) !== "user" && total(rarer) > MIN_LABEL_SHARE * (total(commoner) + total(rarer));
  const label = weakest(commoner) === "user" && canSpareRarer ? rarer : commoner;
  return [weakest(label), label];
}
