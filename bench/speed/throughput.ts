import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "es-toolkit";
import { buildSync } from "esbuild";
import { strToU8, unzipSync, zipSync } from "fflate";
import type { SortPreview } from "../../src/protocol.ts";
import type { Scene } from "../../test/e2e/support/scene.ts";
import type { Corpus, Sample } from "../accuracy/corpus.ts";
import { fillFolder, resetBuiltInFilter, runBuiltInFilter } from "../built-in-filter.ts";
import { printTable, type Row } from "../report.ts";
import { folderId, install, JIT_MODES, spread, timeRequest, watchingWindow, withScene } from "./stage.ts";

/** So many are learned and so many others judged, or half of a smaller corpus each. */
const MESSAGES = 1000;
const LEARNING_ROUNDS = 3;
const JUDGING_ROUNDS = 5;

/** The milliseconds of the built-in filter and then of Thresher, in each round. */
type Rounds = [builtIn: number, thresher: number][];

export async function reportThroughput({ name, mail }: Corpus): Promise<void> {
  const sample = spread(mail, 2 * MESSAGES);
  const [taught = [], judged = []] = [0, 1].map((half) => sample.filter((_, index) => index % 2 === half));
  const rows: Row[] = [];
  const stalls: Row[] = [];
  for (const [mode, preferences] of Object.entries(JIT_MODES)) {
    await withScene(preferences, async (scene) => {
      const learning = await raceLearning(scene, taught);
      const { stallMs, ...judging } = await raceJudging(scene, judged);
      stalls.push([mode, Math.round(stallMs)]);
      for (const [work, rounds] of Object.entries({ ...judging, "learn two folders": learning })) {
        const columns = [
          rounds.map(([ms]) => ms / judged.length),
          rounds.map(([, ms]) => ms / judged.length),
          rounds.map(([theirs, ours]) => theirs / ours),
        ];
        rows.push([`${work}, ${mode}`, ...columns.map((column) => median(column).toFixed(2))]);
      }
    });
  }
  printTable(`${name}: milliseconds a message in Thunderbird`, [
    ["work", "built-in filter", "Thresher", "times as fast"],
    ...rows,
  ]);
  printTable(`${name}: the window's longest stall while a folder is sorted`, [["", "ms"], ...stalls]);
}

async function raceLearning(scene: Scene, taught: Sample[]): Promise<Rounds> {
  const { thunderbird } = scene;
  const folders = [];
  for (const label of ["ham", "spam"]) {
    const mail = taught.filter((sample) => sample.label === label);
    const name = `Taught-${label}`;
    folders.push({ label, mail, name, path: await fillFolder(thunderbird, name, mail) });
  }
  await install(scene, withJudgingPage(thunderbird.profile));
  await scene.idle();
  const rounds: Rounds = [];
  while (rounds.length < LEARNING_ROUNDS) {
    await scene.ask("startAfresh");
    await resetBuiltInFilter(thunderbird);
    let [theirs, ours] = [0, 0];
    for (const { label, mail, name, path } of folders) {
      theirs += (await runBuiltInFilter(thunderbird, path, mail, { classify: false, learn: true })).ms;
      const { ms, result } = await timeRequest<number>(
        scene,
        "learnFolder",
        await folderId(scene, name),
        label,
      );
      if (result < 0.95 * mail.length) throw new Error(`Only ${result} of ${mail.length} were learned`);
      ours += ms;
    }
    rounds.push([theirs, ours]);
  }
  return rounds;
}

async function raceJudging(scene: Scene, judged: Sample[]) {
  const { thunderbird } = scene;
  const path = await fillFolder(thunderbird, "Judged", judged);
  const id = await folderId(scene, "Judged");
  await thunderbird.inPage("options.html", "() => void window.browser.tabs.create({ url: 'judging.html' })");
  const timeFolder = (onlyFetch: boolean): Promise<number> =>
    thunderbird.inPage("judging.html", "(...values) => window.timeFolder(...values)", id, onlyFetch);
  const race = {
    "id to verdict": [] as Rounds,
    "only fetch": [] as Rounds,
    "list and judge a folder": [] as Rounds,
    stallMs: 0,
  };
  for (let round = 0; round < JUDGING_ROUNDS; round++) {
    const { ms: theirs } = await runBuiltInFilter(thunderbird, path, judged, {
      classify: true,
      learn: false,
    });
    race["id to verdict"].push([theirs, await timeFolder(false)]);
    race["only fetch"].push([theirs, await timeFolder(true)]);
    const { stallMs } = await watchingWindow(scene, async () => {
      const { ms, result } = await timeRequest<SortPreview>(scene, "previewSort", id);
      if (result.skipped > 0) throw new Error(`${result.skipped} messages were not judged`);
      race["list and judge a folder"].push([theirs, ms]);
    });
    race.stallMs = Math.max(race.stallMs, stallMs);
  }
  return race;
}

/** Gives the path of a copy of the add-on that also holds judging-page.ts. */
function withJudgingPage(folder: string): string {
  const [script] = buildSync({
    entryPoints: ["bench/speed/judging-page.ts"],
    bundle: true,
    write: false,
  }).outputFiles;
  const files = {
    ...unzipSync(readFileSync("dist/thresher.xpi")),
    "judging.js": strToU8(script?.text ?? ""),
    "judging.html": strToU8(
      '<!doctype html><meta charset="utf-8"><script src="head-start.js"></script><script src="judging.js"></script>',
    ),
  };
  const path = join(folder, "with-judging-page.xpi");
  writeFileSync(path, zipSync(files));
  return path;
}
