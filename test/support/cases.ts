import { readdirSync, readFileSync } from "node:fs";

/** The made-up messages of one folder in `test/cases`, each as its name and its bytes. */
export function casesIn(folder) {
  return readdirSync(`test/cases/${folder}`)
    .filter((name) => name.endsWith(".eml"))
    .sort()
    .map((name) => [name, readFileSync(`test/cases/${folder}/${name}`)]);
}
