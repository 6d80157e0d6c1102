import { chunk, range } from "es-toolkit";
import { eventually, sleep } from "../../test/e2e/support/net.ts";
import type { Scene } from "../../test/e2e/support/scene.ts";
import { ham, several, spam } from "../../test/support/sample-mail.ts";
import { printColumns } from "../report.ts";
import { addOnMegabytes, install, JIT_MODES, medianOf, watchingWindow, withScene } from "./stage.ts";

const INBOX_SIZES = [10_000, 100_000];
const YEARS_OF_MAIL = 10;
const IDLE_CPU_MS = 100;
const PATIENCE_MS = 1_200_000;
const CPU_MS = `async () => {
  const info = await ChromeUtils.requestProcInfo();
  return [info, ...info.children].reduce((sum, { cpuTime }) => sum + cpuTime, 0) / 1e6;
}`;

export async function reportLargeInbox(): Promise<void> {
  const columns: Record<string, number>[] = [];
  for (const size of INBOX_SIZES)
    columns.push(await withScene(JIT_MODES["JIT off"], (scene) => measure(scene, size)));
  printColumns("A large Inbox, JIT off", INBOX_SIZES, columns);
}

async function measure(scene: Scene, size: number): Promise<Record<string, number>> {
  const add = (path: string, mail: { raw: string }[], read: boolean): Promise<void> =>
    scene.do.addLocalMail(
      path,
      mail.map(({ raw }) => raw),
      read,
    );
  await scene.do.createFolder("nobody/Inbox", "Inbox");
  await scene.do.createFolder("nobody/Junk", "Junk");
  for (const batch of chunk(range(size), 2000))
    await add(
      "nobody/Inbox",
      batch.map((index) => ham({ daysAgo: 365 * YEARS_OF_MAIL * (1 - index / size) })),
      true,
    );
  await add(
    "nobody/Junk",
    several(100, () => spam({ daysAgo: 1 })),
    true,
  );

  const firstRun = await watchingWindow(scene, async () => {
    await install(scene);
    await eventually(async () => {
      await sleep(1000);
      const { learned, learning } = await scene.ask("getStatus");
      if (learning || learned.spam === 0) throw new Error("Still learning");
    }, PATIENCE_MS);
  });
  await untilIdle(scene);
  // Every wake sweeps the Inboxes, and nothing reports when that ends. So this takes the CPU time around a wake.
  const emptySweep = await medianOf(5, async () => {
    await scene.do.suspendBackground();
    return cpuMsOf(scene, () => scene.ask("getStatus").then(() => sleep(1500)));
  });
  // Mail that was read elsewhere is not announced, and has to be searched for.
  const search = await watchingWindow(scene, async () => {
    await add("nobody/Inbox", [spam()], true);
    await eventually(async () => {
      if ((await scene.ask("getDays", 2)).length === 0) throw new Error("Not judged yet");
    }, PATIENCE_MS);
  });
  await scene.restart();
  await untilIdle(scene);
  await scene.open("senders");
  await scene.ask("getStatus");
  return {
    "the first run, s": firstRun.ms / 1000,
    "its longest stall of the window, ms": firstRun.stallMs,
    "a wake and a sweep with nothing new, CPU ms": emptySweep,
    "finding and junking unannounced mail, ms": search.ms,
    "its longest stall, ms": search.stallMs,
    "memory after a restart, MB": await addOnMegabytes(scene),
  };
}

function untilIdle(scene: Scene): Promise<void> {
  return eventually(async () => {
    if ((await cpuMsOf(scene, () => sleep(1000))) > IDLE_CPU_MS) throw new Error("Still busy");
  }, PATIENCE_MS);
}

async function cpuMsOf(scene: Scene, work: () => Promise<unknown>): Promise<number> {
  const before = await scene.thunderbird.run(CPU_MS);
  await work();
  return (await scene.thunderbird.run(CPU_MS)) - before;
}
