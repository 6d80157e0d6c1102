import { type Example, TEACHERS } from "./schema.ts";

/** A stronger teacher wins; between equals, a later change of mind. */
export function supersedes(example: Example, old: Example): boolean {
  if (example.teacher !== old.teacher)
    return TEACHERS.indexOf(example.teacher) > TEACHERS.indexOf(old.teacher);
  return example.label !== old.label && example.taughtAt > old.taughtAt;
}
