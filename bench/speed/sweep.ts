import { chunk } from "es-toolkit";
import { eventually, sleep } from "../../test/e2e/support/net.ts";
import type { Scene } from "../../test/e2e/support/scene.ts";
import { printTable, type Row } from "../report.ts";
import { install, JIT_MODES, medianOf, withScene } from "./stage.ts";

const INBOX_SIZES = [500, 5000];
const IDLE_CPU_MS = 100;
const CPU_MS = `async () => {
  const info = await ChromeUtils.requestProcInfo();
  return [info, ...info.children].reduce((sum, { cpuTime }) => sum + cpuTime, 0) / 1e6;
}`;

/** Every wake sweeps the Inboxes, and nothing reports when that ends. So this takes the CPU time around a wake. */
export async function reportSweep(): Promise<void> {
  const rows: Row[] = [];
  for (const size of INBOX_SIZES)
    rows.push([size, Math.round(await withScene(JIT_MODES["JIT off"], (scene) => measure(scene, size)))]);
  printTable("A wake and a sweep with nothing new, JIT off", [["messages in the Inbox", "CPU ms"], ...rows]);
}

async function measure(scene: Scene, size: number): Promise<number> {
  const raws = Array.from(
    { length: size },
    (_, n) => `Date: 1 Jan 2020 10:00 +0000\nMessage-ID: <${n}@home.example>\nSubject: ${n}\n\nHello\n`,
  );
  await scene.do.createFolder("nobody/Inbox", "Inbox");
  for (const batch of chunk(raws, 2000)) await scene.do.addLocalMail("nobody/Inbox", batch, true);
  await install(scene);
  await eventually(async () => {
    if ((await scene.ask("getStatus")).learning) throw new Error("Still learning");
    if ((await cpuMsOf(scene, () => sleep(1000))) > IDLE_CPU_MS) throw new Error("Still busy");
  }, 300_000);
  return medianOf(5, async () => {
    await scene.do.suspendBackground();
    return cpuMsOf(scene, () => scene.ask("getStatus").then(() => sleep(1500)));
  });
}

async function cpuMsOf(scene: Scene, work: () => Promise<unknown>): Promise<number> {
  const before = await scene.thunderbird.run(CPU_MS);
  await work();
  return (await scene.thunderbird.run(CPU_MS)) - before;
}
