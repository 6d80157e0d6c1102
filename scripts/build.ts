import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type Plugin } from "esbuild";
import { zipSync } from "fflate";
import manifest from "../manifest.json";
import { version } from "../package.json";
import { buildKernels } from "./kernels.ts";
import { thirdPartyLicences } from "./licences.ts";
import { messagesFile, readLocales } from "./locales.ts";

// A fixed date makes the archive the same from one build to the next.
const ARCHIVE_DATE = new Date(2020, 0, 1);

/** Preact can be asked to parse text as HTML. With that taken out, text from mail can only ever be text. */
const WITHOUT_INNER_HTML: Plugin = {
  name: "without-inner-html",
  setup: (bundler) =>
    bundler.onLoad({ filter: /node_modules[\\/]preact[\\/]dist/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(".innerHTML", ".textContent"),
    })),
};

async function buildAddOn(): Promise<void> {
  const { outputFiles, metafile } = await build({
    entryPoints: {
      "head-start": "src/background/thunderbird/head-start.ts",
      background: "src/background/thunderbird/main.ts",
      "reading-worker": "src/background/thunderbird/reading-worker.ts",
      options: "src/options/main.tsx",
      popup: "src/popup/main.tsx",
      banner: "src/banner/main.ts",
      "comparison-worker": "src/options/comparison-worker.ts",
    },
    bundle: true,
    target: "firefox128",
    charset: "utf8",
    outdir: "dist",
    write: false,
    metafile: true,
    plugins: [WITHOUT_INNER_HTML],
  });
  const copied = readdirSync("icons")
    .sort()
    .map((name) => `icons/${name}`);
  const pages = ["src/options/options.html", "src/popup/popup.html"];
  const files = Object.fromEntries([
    ["manifest.json", Buffer.from(JSON.stringify({ ...manifest, version }, null, 2))],
    ["LICENSE", readFileSync("LICENSE")],
    ["THIRD-PARTY-LICENCES.txt", Buffer.from(thirdPartyLicences(metafile))],
    ...outputFiles.map(({ path, contents }) => [basename(path), contents]),
    ...[...readLocales()].map(([locale, texts]) => [
      `_locales/${locale}/messages.json`,
      Buffer.from(messagesFile(texts)),
    ]),
    ...copied.map((path) => [path, readFileSync(path)]),
    ...pages.map((path) => [basename(path), readFileSync(path)]),
  ]);
  writeFileSync("dist/thresher.xpi", zipSync(files, { mtime: ARCHIVE_DATE }));
}

async function buildCommandLine(): Promise<void> {
  const { metafile } = await build({
    metafile: true,
    entryPoints: ["src/cli/main.ts"],
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    // Bundled CommonJS libraries still call require for Node's own modules.
    banner: {
      js: '#!/usr/bin/env node\nimport { createRequire as makeRequire } from "node:module";\nconst require = makeRequire(import.meta.url);',
    },
    define: { __filename: "import.meta.url" },
    outfile: "dist/cli.js",
  });
  writeFileSync("dist/THIRD-PARTY-LICENCES.txt", thirdPartyLicences(metafile));
  chmodSync("dist/cli.js", 0o755);
}

mkdirSync("dist", { recursive: true });
await buildKernels();
await Promise.all([buildAddOn(), buildCommandLine()]);
