import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

/** The licence of every library that has code in a bundle. */
export function thirdPartyLicences({ outputs }: Metafile): string {
  const sources = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(sources.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders]
    .sort()
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const named = (pattern: RegExp): string[] => readdirSync(folder).filter((file) => pattern.test(file));
      const holdsLicence = (file: string): boolean =>
        readFileSync(join(folder, file), "utf8").includes("Permission is hereby granted");
      const licences = named(/^(?:licen[cs]e|notice)/i);
      const files = licences.length > 0 ? licences : named(/^readme/i).filter(holdsLicence);
      if (files.length === 0) throw new Error(`${name} comes with no licence file`);
      return [
        `=== ${name} ${version} (${license})`,
        ...files.sort().map((file) => readFileSync(join(folder, file), "utf8")),
      ].join("\n\n");
    })
    .join("\n\n");
}
