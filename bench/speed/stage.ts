import { median } from "es-toolkit";
import { Scene } from "../../test/e2e/support/scene.ts";

/** Mozilla's builds have the JIT on. Debian's turn the baseline JIT off, and with it the optimising one. */
export const JIT_MODES = {
  "JIT on": { "javascript.options.baselinejit": true },
  "JIT off": { "javascript.options.baselinejit": false },
};

export async function withScene<T>(preferences: object, work: (scene: Scene) => Promise<T>): Promise<T> {
  const scene = new Scene();
  try {
    await scene.start({ preferences });
    return await work(scene);
  } finally {
    await scene.stop();
  }
}

/** Installs Thresher, and leaves open a page that asks nothing of the background by itself. */
export async function install(scene: Scene): Promise<void> {
  await scene.thunderbird.install();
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
