import { median } from "es-toolkit";
import { Scene } from "../../test/e2e/support/scene.ts";
import { printColumns } from "../report.ts";

/** Mozilla's builds have the JIT on. Debian's turn the baseline JIT off, and with it the optimising one. */
export const JIT_MODES = {
  "JIT on": { "javascript.options.baselinejit": true },
  "JIT off": { "javascript.options.baselinejit": false },
};

// Thunderbird's own accounting, as in about:memory, of all that belongs to the add-on's pages.
const MEGABYTES = `async () => {
  const manager = Cc["@mozilla.org/memory-reporter-manager;1"].getService(Ci.nsIMemoryReporterManager);
  let bytes = 0;
  const add = (process, path, kind, units, amount) => {
    if (path.startsWith("explicit/") && (process.startsWith("extension") || path.includes(addOn().uuid))) bytes += amount;
  };
  await new Promise((resolve) => manager.getReports(add, null, resolve, null, false));
  return bytes / 1e6;
}`;

// The longest that a timer on the window's thread had to wait.
const START_WATCH = `() => {
  let last = main.performance.now();
  const watch = { longest: 0 };
  watch.timer = Cc["@mozilla.org/timer;1"].createInstance(Ci.nsITimer);
  watch.timer.initWithCallback(() => {
    watch.longest = Math.max(watch.longest, main.performance.now() - last);
    last = main.performance.now();
  }, 10, Ci.nsITimer.TYPE_REPEATING_SLACK);
  main.stallWatch = watch;
}`;
const END_WATCH = "() => (main.stallWatch.timer.cancel(), main.stallWatch.longest)";

export async function withScene<T>(preferences: object, work: (scene: Scene) => Promise<T>): Promise<T> {
  const scene = new Scene();
  try {
    await scene.start({ preferences });
    return await work(scene);
  } finally {
    await scene.stop();
  }
}

/** Prints a column for each size, measured in a Thunderbird of its own with the JIT off. */
export async function reportBySize(
  title: string,
  sizes: number[],
  measure: (scene: Scene, size: number) => Promise<Record<string, number>>,
): Promise<void> {
  const columns: Record<string, number>[] = [];
  for (const size of sizes)
    columns.push(await withScene(JIT_MODES["JIT off"], (scene) => measure(scene, size)));
  printColumns(title, sizes, columns);
}

/** Installs Thresher, and leaves open a page that asks nothing of the background by itself. */
export async function install(scene: Scene, xpi?: string): Promise<void> {
  await scene.thunderbird.install(xpi);
  await scene.open("senders");
}

/** Makes a request as a page does, and times it there. */
export function timeRequest<T>(
  scene: Scene,
  name: string,
  ...parameters: unknown[]
): Promise<{ ms: number; result: T }> {
  const send = `async (request) => {
    const started = window.performance.now();
    const result = await window.browser.runtime.sendMessage(request);
    return { ms: window.performance.now() - started, result };
  }`;
  return scene.thunderbird.inPage("options.html", send, { name, parameters });
}

/** Times `work`, and the longest stall of Thunderbird's window meanwhile. */
export async function watchingWindow(
  scene: Scene,
  work: () => Promise<unknown>,
): Promise<{ ms: number; stallMs: number }> {
  await scene.thunderbird.run(START_WATCH);
  const started = performance.now();
  await work();
  return { ms: performance.now() - started, stallMs: await scene.thunderbird.run(END_WATCH) };
}

export function addOnMegabytes(scene: Scene): Promise<number> {
  return scene.thunderbird.run(MEGABYTES);
}

export function folderId(scene: Scene, name: string): Promise<string> {
  const find = "async (name) => (await window.browser.folders.query({ name }))[0].id";
  return scene.thunderbird.inPage("options.html", find, name);
}

export async function medianOf(runs: number, measure: (run: number) => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

/** So many items, evenly spread. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)] as T);
}
