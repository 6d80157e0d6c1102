import { chunk } from "es-toolkit";
import type { Excerpt } from "../../src/mail/excerpt.ts";
import { MAX_EXAMPLES } from "../../src/storage/trainer.ts";
import { sleep } from "../../test/e2e/support/net.ts";
import type { Scene } from "../../test/e2e/support/scene.ts";
import type { Sample } from "../accuracy/corpus.ts";
import { fillFolder } from "../built-in-filter.ts";
import { printColumns } from "../report.ts";
import {
  addOnMegabytes,
  folderId,
  install,
  JIT_MODES,
  medianOf,
  spread,
  timeRequest,
  withScene,
} from "./stage.ts";

const RUNS = 7;
/** Room is left for the corrections, which would otherwise set off an eviction. */
const EXAMPLES = MAX_EXAMPLES - 2 * RUNS;
const QUIET_MS = 700;

// A page is open once it has stopped changing.
const TIME_PAGE = `(hash, quietMs) => new Promise((resolve) => {
  const started = window.performance.now();
  let timer;
  const observer = new window.MutationObserver(() => {
    const ms = window.performance.now() - started;
    window.clearTimeout(timer);
    timer = window.setTimeout(() => resolve(ms, observer.disconnect()), quietMs);
  });
  observer.observe(document.body, { childList: true, subtree: true });
  location.hash = hash;
})`;

export async function reportFullStore(mail: readonly Sample[]): Promise<void> {
  const columns = await withScene(JIT_MODES["JIT on"], async (scene) => {
    await fillFolder(scene.thunderbird, "Asked", spread(mail, 2 * RUNS));
    await install(scene);
    // The first run has learned that folder.
    await scene.idle();
    await scene.ask("startAfresh");
    await fillStore(scene, mail);
    const measured: Record<string, number>[] = [];
    for (const preferences of Object.values(JIT_MODES)) {
      scene.thunderbird.preferences = preferences;
      await scene.restart();
      measured.push(await measure(scene, measured.length * RUNS));
    }
    return measured;
  });
  printColumns(`With ${MAX_EXAMPLES} examples`, Object.keys(JIT_MODES), columns);
}

async function putExamples(
  scene: Scene,
  mail: readonly Sample[],
  stored: (excerpt: Excerpt) => object,
): Promise<void> {
  const examples = Array.from({ length: EXAMPLES }, (_, order) => {
    const { label, excerpt } = mail[order % mail.length] as Sample;
    return {
      fingerprint: `example ${order}`,
      label,
      teacher: "folder",
      taughtAt: order,
      order,
      excerpt: stored(excerpt),
    };
  });
  const put = "(store, json) => { for (const example of window.JSON.parse(json)) store.put(example); }";
  for (const batch of chunk(examples, 1000)) await scene.inDatabase("examples", put, JSON.stringify(batch));
}

async function fillStore(scene: Scene, mail: readonly Sample[]): Promise<void> {
  await putExamples(scene, mail, (excerpt) => excerpt);
  await scene.do.suspendBackground();
  // Waking learns them, and learning a folder ends with the model saved.
  await scene.do.createFolder("nobody/Empty");
  await timeRequest(scene, "learnFolder", await folderId(scene, "Empty"), "ham");
  const { learned } = await scene.ask("getStatus");
  if (learned.ham + learned.spam !== EXAMPLES) throw new Error("The store is not full");
}

async function measure(scene: Scene, firstMessage: number): Promise<Record<string, number>> {
  const inPage = (code: string, ...values: unknown[]) =>
    scene.thunderbird.inPage("options.html", code, ...values);
  await scene.open("senders");
  const list = "async (id) => (await window.browser.messages.list(id)).messages.map(({ id }) => id)";
  const ids: number[] = (await inPage(list, await folderId(scene, "Asked"))).slice(firstMessage);
  await sleep(3000);
  const wake = await medianOf(RUNS, async (run) => {
    await sleep(QUIET_MS);
    await scene.do.suspendBackground();
    return (await timeRequest(scene, "describeMessage", ids[run])).ms;
  });
  const correction = await medianOf(
    RUNS,
    async (run) => (await timeRequest(scene, "answer", [ids[run]], "ham")).ms,
  );
  const pages: Record<string, number> = {};
  for (const page of await inPage(
    "() => [...document.querySelectorAll('nav a')].map(({ hash }) => hash.slice(1))",
  ))
    pages[`open the ${page} page, ms`] = await inPage(TIME_PAGE, page, QUIET_MS);
  // A fresh start, so that the models of earlier wakes are not waiting to be collected.
  await scene.restart();
  await scene.open("senders");
  await scene.ask("describeMessage", (await inPage(list, await folderId(scene, "Asked")))[0]);
  return {
    "wake to first verdict, ms": wake,
    "a correction, ms": correction,
    ...pages,
    "memory, MB": await addOnMegabytes(scene),
    "first verdict after the model is outdated, ms": await timeRebuild(scene),
  };
}

/** As after an upgrade that changes the tokens. */
async function timeRebuild(scene: Scene): Promise<number> {
  await scene.idle();
  await scene.inDatabase("state", "(store) => void store.delete('model')");
  await scene.do.suspendBackground();
  const { ms } = await timeRequest(scene, "weighWords", "word");
  await scene.idle();
  return ms;
}

/** The released add-on's database has an older format, which is rewritten before anything else is done. */
export async function reportUpgrade(mail: readonly Sample[]): Promise<void> {
  const ms = await withScene(JIT_MODES["JIT off"], async (scene) => {
    await install(scene, "test/storage/formats/release-0.1.0.xpi");
    await scene.ask("getStatus");
    await putExamples(scene, mail, ({ from, replyTo, to, arrivedAt, hops, reports, ...older }) => older);
    const putRecords = `(store, count) => {
      for (let at = 0; at < count; at++) {
        const record = { accountId: "account1", fingerprint: "example " + at, headerKey: at, seenAt: at, done: true };
        store.put(window.JSON.parse(JSON.stringify(record)));
      }
    }`;
    await scene.inDatabase("records", putRecords, EXAMPLES);
    await scene.do.closeLastTab();
    const started = performance.now();
    await scene.thunderbird.upgrade();
    await scene.open("senders");
    await timeRequest(scene, "weighWords", "word");
    return performance.now() - started;
  });
  printColumns(
    `An upgrade from 0.1.0 with ${MAX_EXAMPLES} examples`,
    ["JIT off"],
    [{ "first verdict, ms": ms }],
  );
}
