// Opens Thunderbird on a throwaway profile, where Thresher filters made-up mail in Local Folders.

import { eventually } from "../test/e2e/support/net.ts";
import { Scene } from "../test/e2e/support/scene.ts";
import { Thunderbird } from "../test/e2e/support/thunderbird.ts";
import { ham, history, offer, several, spam } from "../test/support/sample-mail.ts";

const headless = process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const thunderbird = await Thunderbird.start({ headless });
const rawOf = (messages: { raw: string }[]): string[] => messages.map(({ raw }) => raw);

try {
  const past = history();
  await thunderbird.do.createFolder("nobody/Inbox", "Inbox");
  await thunderbird.do.createFolder("nobody/Junk", "Junk");
  await thunderbird.do.addLocalMail("nobody/Inbox", rawOf(past.ham), true);
  await thunderbird.do.addLocalMail("nobody/Junk", rawOf(past.spam), true);
  await thunderbird.install();
  await Object.assign(new Scene(), { thunderbird, do: thunderbird.do }).untilFiltering();
  console.log(
    `Thresher learned from ${past.ham.length} good messages and ${past.spam.length} spam. New mail:\n`,
  );

  // Mail is judged in order, so once the last has gone to Junk, all is done.
  const arrivals = [...several(4, () => ham()), offer(), ...several(4, () => spam())];
  await thunderbird.do.addLocalMail("nobody/Inbox", rawOf(arrivals), false);
  const outcomes = await eventually(async () => {
    const contents = await thunderbird.do.contents("nobody");
    const found = arrivals.map((message) => contents.find(({ subject }) => subject === message.subject));
    if (found.at(-1)?.folder !== "Junk") throw new Error("Thresher has not filtered the new mail");
    return found;
  });
  for (const { folder, unsure, subject } of outcomes) {
    console.log(`  ${`${folder}${unsure ? ", tagged Maybe Spam" : ""}`.padEnd(26)}${subject}`);
  }

  if (!headless) {
    await thunderbird.do.display("nobody/Inbox");
    console.log("\nClose Thunderbird to end the demo.");
    await thunderbird.exited;
  }
} finally {
  await thunderbird.stop();
}
