// Pictures of every page, light, dark and 560 px wide, in .cache/screenshots/LOCALE. The English ones update docs/images.
// Usage: npm run screenshots -- [LOCALE]

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { PAGE_NAMES } from "../src/options/page-names.ts";
import { sleep } from "../test/e2e/support/net.ts";
import { Scene } from "../test/e2e/support/scene.ts";
import { lookAlikeNotice, pastNotices } from "../test/support/bank-mail.ts";
import { ham, history, offer, several, spam, stranger } from "../test/support/sample-mail.ts";

const [locale = "en"] = process.argv.slice(2);
const FOLDER = `.cache/screenshots/${locale}`;
const IN_DOCS = ["message", "popup", "review", "thresholds", "warning", "welcome"];
const LOOKS = [
  { suffix: "", isDark: 0, width: 1120 },
  { suffix: "-dark", isDark: 1, width: 1120 },
  { suffix: "-narrow", isDark: 0, width: 560 },
];
const PAINT_MS = 700;

const scene = new Scene();

async function capture(name: string, page: string): Promise<void> {
  await sleep(PAINT_MS);
  writeFileSync(`${FOLDER}/${name}.png`, Buffer.from(await scene.do.pictureOf(page), "base64"));
}

/** The page that is showing, in each look. */
async function captureLooks(name: string): Promise<void> {
  await scene.idle();
  // Reasons are fetched only for the rows in view.
  const scrollThrough = async (): Promise<void> => {
    for (const top of [document.body.scrollHeight / 2, 0]) {
      scrollTo(0, top);
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  };
  await scene.thunderbird.inPage("options.html", scrollThrough);
  for (const { suffix, isDark, width } of LOOKS) {
    await scene.do.setPreference("ui.systemUsesDarkTheme", isDark);
    await scene.do.setPageWidth(width);
    await capture(name + suffix, "options.html");
  }
  await scene.do.setPageWidth();
}

async function captureMessage(name: string, subject: string, popupName: string): Promise<void> {
  await scene.do.select("ann/Inbox", subject);
  await scene.idle();
  await sleep(PAINT_MS);
  await scene.thunderbird.screenshot(`${FOLDER}/${name}.png`);
  await scene.do.openPopup();
  await scene.text(".buttons", "popup.html");
  await capture(popupName, "popup.html");
  await scene.click("[name=ham]", "popup.html");
}

mkdirSync(FOLDER, { recursive: true });
try {
  await scene.start();
  if (locale !== "en") await scene.do.setLanguage(locale);
  const past = history();
  const senders = [
    "Bazaar <deals@bazaar.example>",
    "Bazaar <deals@bazaar.example>",
    "Outlet <win@outlet.example>",
  ];
  await scene.fillMailbox({
    ...past,
    ham: [...past.ham, ...pastNotices(), ...senders.map((from, index) => spam({ from, daysAgo: 2 + index }))],
    spam: [...past.spam, ham({ daysAgo: 2 })],
  });
  await scene.addAccount("ann");
  await scene.install();
  await scene.open("overview");
  await captureLooks("welcome");
  await scene.ask("dismissWelcome");

  const [copy, odd] = [lookAlikeNotice(), offer()];
  const parcel = stranger({
    from: "Parcel Desk <track@parcels.example>",
    subject: "Claim your parcel",
    body: "Verify your address now, and pay the small delivery fee.",
  });
  await scene.deliverUnsure([parcel, odd]);
  await scene.deliver([...several(6, () => ham()), ...several(2, () => spam()), copy]);
  await scene.idle();
  await scene.server.deliver(
    "ann",
    "Archive",
    several(5, () => spam({ daysAgo: 90 })),
  );
  await scene.sync("ann/Archive");
  await scene.ask("addSenders", ["lucky-draw.example"], "block");
  await scene.idle();
  for (const page of PAGE_NAMES) {
    await scene.open(page);
    if (page === "methods") await scene.click("[name=compare]").then(() => scene.text("#methods"));
    if (page === "sort") {
      await scene.type("[name=folder]", "account2://Archive");
      await scene.click("[name=preview]");
    }
    await captureLooks(page);
  }

  await captureMessage("message", odd.subject, "popup");
  await captureMessage("warning", copy.subject, "popup-warning");

  await scene.do.commandOnAll("cmd_archive", "ann/Junk");
  await scene.idle();
  await scene.open("overview");
  await captureLooks("overview-question");
} finally {
  await scene.stop();
}
if (locale === "en")
  for (const name of IN_DOCS) copyFileSync(`${FOLDER}/${name}.png`, `docs/images/${name}.png`);
