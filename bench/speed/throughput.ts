import { median } from "es-toolkit";
import type { SortPreview } from "../../src/protocol.ts";
import type { Scene } from "../../test/e2e/support/scene.ts";
import type { Sample } from "../accuracy/corpus.ts";
import { fillFolder, runBuiltInFilter } from "../built-in-filter.ts";
import { printTable, type Row } from "../report.ts";
import { folderId, install, JIT_MODES, spread, timeRequest, withScene } from "./stage.ts";

/** So many are learned, and so many others judged. */
const MESSAGES = 1000;
const ROUNDS = 3;

// What any add-on pays before it can look at a folder's mail.
const FETCH_ONLY = `async (folderId) => {
  const { messages } = window.browser;
  const started = window.performance.now();
  for (let page = await messages.list(folderId); ; page = await messages.continueList(page.id)) {
    await Promise.all(page.messages.map(({ id }) => messages.getRaw(id, { data_format: "BinaryString" })));
    if (!page.id) return window.performance.now() - started;
  }
}`;

export async function reportThroughput(mail: readonly Sample[]): Promise<void> {
  const sample = spread(mail, 2 * MESSAGES);
  const [taught = [], judged = []] = [0, 1].map((half) => sample.filter((_, index) => index % 2 === half));
  const rows: Row[] = [];
  for (const [mode, preferences] of Object.entries(JIT_MODES)) {
    const times = await withScene(preferences, (scene) => race(scene, taught, judged));
    for (const [work, [builtIn, thresher]] of Object.entries(times))
      rows.push([
        `${work}, ${mode}`,
        builtIn.toFixed(2),
        thresher.toFixed(2),
        (builtIn / thresher).toFixed(2),
      ]);
  }
  printTable("Milliseconds a message in Thunderbird", [
    ["work", "built-in filter", "Thresher", "times as fast"],
    ...rows,
  ]);
}

async function race(
  scene: Scene,
  taught: Sample[],
  judged: Sample[],
): Promise<Record<string, [number, number]>> {
  const { thunderbird } = scene;
  const folders = [];
  for (const label of ["ham", "spam"]) {
    const mail = taught.filter((sample) => sample.label === label);
    const name = `Taught-${label}`;
    folders.push({ label, mail, name, path: await fillFolder(thunderbird, name, mail) });
  }
  const judgedPath = await fillFolder(thunderbird, "Judged", judged);
  await install(scene);

  let [builtInLearning, learning] = [0, 0];
  for (const { label, mail, name, path } of folders) {
    builtInLearning += (await runBuiltInFilter(thunderbird, path, mail, { classify: false, learn: true })).ms;
    const { ms, result } = await timeRequest<number>(
      scene,
      "learnFolder",
      await folderId(scene, name),
      label,
    );
    if (result < 0.95 * mail.length) throw new Error(`Only ${result} of ${mail.length} were learned`);
    learning += ms;
  }

  const builtInJudging: number[] = [];
  const judging: number[] = [];
  const fetching: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    builtInJudging.push(
      (await runBuiltInFilter(thunderbird, judgedPath, judged, { classify: true, learn: false })).ms,
    );
    const { ms, result } = await timeRequest<SortPreview>(
      scene,
      "previewSort",
      await folderId(scene, "Judged"),
    );
    if (result.skipped > 0) throw new Error(`${result.skipped} messages were not judged`);
    judging.push(ms);
    fetching.push(await thunderbird.inPage("options.html", FETCH_ONLY, await folderId(scene, "Judged")));
  }
  return {
    judge: [median(builtInJudging) / judged.length, median(judging) / judged.length],
    "only list and fetch": [median(builtInJudging) / judged.length, median(fetching) / judged.length],
    learn: [builtInLearning / taught.length, learning / taught.length],
  };
}
