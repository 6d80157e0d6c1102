import { median } from "es-toolkit";
import { history, spam } from "../../test/support/sample-mail.ts";
import { printColumns } from "../report.ts";
import { JIT_MODES, withScene } from "./stage.ts";

const RUNS = 9;

// Thunderbird tells of the move once the server has made it.
const WATCH = `() => {
  const { messages } = window.browser;
  window.delays = new window.Array();
  let announcedAt = 0;
  messages.onNewMailReceived.addListener(({ path }) => {
    if (path === "/INBOX") announcedAt = window.performance.now();
  });
  messages.onMoved.addListener(() => void window.delays.push(window.performance.now() - announcedAt));
}`;

export async function reportLoneSpam(): Promise<void> {
  const delays: number[] = await withScene(JIT_MODES["JIT off"], async (scene) => {
    await scene.fillMailbox(history());
    await scene.addAccount("ann");
    await scene.install();
    await scene.open("senders");
    await scene.thunderbird.inPage("options.html", WATCH);
    for (let run = 0; run < RUNS; run++) {
      await scene.deliver([spam()]);
      await scene.idle();
    }
    return scene.thunderbird.inPage("options.html", "() => [...window.delays]");
  });
  if (delays.length !== RUNS) throw new Error(`${delays.length} of ${RUNS} were moved`);
  printColumns(
    "A lone spam over IMAP, from Thunderbird's announcement until it is in Spam",
    ["JIT off"],
    [{ "median, ms": median(delays), "longest, ms": Math.max(...delays) }],
  );
}
