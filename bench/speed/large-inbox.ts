import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, sleep } from "../../test/e2e/support/net.ts";
import type { Scene } from "../../test/e2e/support/scene.ts";
import { ham, several, spam } from "../../test/support/sample-mail.ts";
import { addOnMegabytes, install, medianOf, reportBySize, watchingWindow } from "./stage.ts";

const INBOX_SIZES = [10_000, 100_000];
const YEARS_OF_MAIL = 10;
const IDLE_CPU_MS = 100;
const PATIENCE_MS = 1_200_000;
// Adding so many messages one by one would take a quarter of an hour.
const PARSE_INBOX = `async () => {
  const inbox = (await folderAt("nobody/Inbox")).QueryInterface(Ci.nsIMsgLocalMailFolder);
  await new Promise((resolve) => inbox.parseFolder(null, { OnStartRunningUrl() {}, OnStopRunningUrl: () => resolve() }));
}`;
const CPU_MS = `async () => {
  const info = await ChromeUtils.requestProcInfo();
  return [info, ...info.children].reduce((sum, { cpuTime }) => sum + cpuTime, 0) / 1e6;
}`;

export function reportLargeInbox(): Promise<void> {
  return reportBySize("A large Inbox, JIT off", INBOX_SIZES, measure);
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
  const old = several(size, (index) => ham({ daysAgo: 365 * YEARS_OF_MAIL * (1 - index / size) }));
  const mbox = old.map(
    ({ raw }) => `From - Thu Jan  1 00:00:00 1970\r\nX-Mozilla-Status: 0001\r\n${raw}\r\n`,
  );
  writeFileSync(join(scene.thunderbird.profile, "Mail/Local Folders/Inbox"), mbox.join(""));
  await scene.thunderbird.run(PARSE_INBOX);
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
  await add("nobody/Inbox", [spam({ headers: { "X-Mozilla-Status": "0001" } })], true);
  const search = await watchingWindow(scene, async () => {
    await eventually(async () => {
      if ((await scene.ask("getDays", 2)).length === 0) throw new Error("Not judged yet");
    }, PATIENCE_MS);
  });
  await scene.restart();
  await untilIdle(scene);
  await scene.open("senders");
  await scene.ask("getStatus");
  return {
    messages: await scene.thunderbird.run(
      `async () => (await folderAt("nobody/Inbox")).getTotalMessages(false)`,
    ),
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
