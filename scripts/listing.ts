import { readFileSync } from "node:fs";
import { readLocales } from "./locales.ts";

const FOR_REVIEWERS = `With Node 20.19 or later, \`npm ci\` in the source archive builds the same \`dist/thresher.xpi\`.
The scripts are bundled and not minified. The WebAssembly in them is compiled from \`src/kernel\`, and is why the
content security policy has \`'wasm-unsafe-eval'\`. The build replaces Preact's use of \`innerHTML\`; no other library is
changed.`;

/** The texts that addons.thunderbird.net asks for, taken from where each is kept up to date. */
export function listingText(): string {
  const readme = readFileSync("README.md", "utf8");
  const summaries = [...readLocales()].map(([locale, { description }]) => `- ${locale}: ${description}`);
  const sections = {
    Summary: summaries.join("\n"),
    Description: `${readme.split("\n\n")[1]}\n\n${/^## Limits\n\n([\s\S]*?)\n\n## /m.exec(readme)?.[1]}`,
    "Privacy policy": readFileSync("docs/privacy.md", "utf8")
      .replace(/^# .*\n+/, "")
      .replace(/^#/gm, "##"),
    Licence: "MIT",
    "Notes for reviewers": FOR_REVIEWERS,
  };
  return Object.entries(sections)
    .map(([title, text]) => `## ${title}\n\n${text.trim()}\n`)
    .join("\n");
}
