// Takes the screenshots in docs/images, and one of every page, light and dark, in .cache/screenshots.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { sleep } from "../test/e2e/support/net.ts";
import { Scene } from "../test/e2e/support/scene.ts";
import { lookAlikeNotice, pastNotices } from "../test/support/bank-mail.ts";
import { ham, history, offer, several, spam, stranger } from "../test/support/sample-mail.ts";

const FOLDER = ".cache/screenshots";
const PAGES = [
  "overview",
  "review",
  "activity",
  "thresholds",
  "senders",
  "training",
  "sort",
  "accounts",
  "methods",
  "backup",
];
const IN_DOCS = ["message", "popup", "review", "thresholds", "warning"];

async function capture(scene: Scene, name: string, page: string): Promise<void> {
  writeFileSync(`${FOLDER}/${name}.png`, Buffer.from(await scene.do.pictureOf(page), "base64"));
}

mkdirSync(FOLDER, { recursive: true });
const scene = new Scene();
try {
  await scene.start();
  const past = history();
  await scene.fillMailbox({ ...past, ham: [...past.ham, ...pastNotices(), spam({ daysAgo: 4 })] });
  await scene.addAccount("ann");
  await scene.install();
  const copy = lookAlikeNotice();
  const odd = offer();
  const bad = spam();
  await scene.deliverUnsure([
    stranger({
      from: "Parcel Desk <track@parcels.example>",
      subject: "Your parcel",
      body: "Verify the address.",
    }),
    odd,
  ]);
  await scene.deliver([...several(6, () => ham()), ...several(3, () => spam()), bad, copy]);
  await scene.ask("addSenders", ["lucky-draw.example"], "block");
  await scene.open("methods");
  await scene.click("[name=compare]");
  await scene.text("#methods");
  await scene.idle();

  for (const [suffix, isDark] of [
    ["", 0],
    ["-dark", 1],
  ] as const) {
    await scene.do.setPreference("ui.systemUsesDarkTheme", isDark);
    for (const page of PAGES) {
      await scene.open(page);
      await sleep(700);
      await capture(scene, page + suffix, "options.html");
    }
  }
  await scene.do.setPreference("ui.systemUsesDarkTheme", 0);
  await scene.do.select("ann/Inbox", odd.subject);
  await scene.idle();
  await scene.thunderbird.screenshot(`${FOLDER}/message.png`);
  await scene.do.openPopup();
  await scene.text(".buttons", "popup.html");
  await sleep(700);
  await capture(scene, "popup", "popup.html");
  await scene.click("[name=ham]", "popup.html");

  await scene.do.select("ann/Inbox", copy.subject);
  await scene.idle();
  await sleep(700);
  await scene.thunderbird.screenshot(`${FOLDER}/warning.png`);
  await scene.do.openPopup();
  await scene.text(".warning", "popup.html");
  await sleep(700);
  await capture(scene, "popup-warning", "popup.html");

  await scene.do.commandOnAll("cmd_archive", "ann/Junk");
  await scene.idle();
  for (const page of ["overview", "activity"]) {
    await scene.open(page);
    await sleep(700);
    await capture(scene, `${page}-question`, "options.html");
  }
} finally {
  await scene.stop();
}
mkdirSync("docs/images", { recursive: true });
for (const name of IN_DOCS) copyFileSync(`${FOLDER}/${name}.png`, `docs/images/${name}.png`);
