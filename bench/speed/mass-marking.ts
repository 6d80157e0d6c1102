import { eventually } from "../../test/e2e/support/net.ts";
import type { Scene } from "../../test/e2e/support/scene.ts";
import { history, several, spam } from "../../test/support/sample-mail.ts";
import { reportBySize } from "./stage.ts";

const SELECTIONS = [200, 2000];
const PATIENCE_MS = 1_200_000;

export function reportMassMarking(): Promise<void> {
  return reportBySize(
    "Thunderbird's Spam command on many messages of an IMAP Inbox, JIT off",
    SELECTIONS,
    measure,
  );
}

async function measure(scene: Scene, size: number): Promise<Record<string, number>> {
  const { server } = scene;
  const past = history();
  await scene.fillMailbox({ spam: past.spam });
  await server.deliver("ann", "Archive", past.ham, ["\\Seen"]);
  await server.deliverMany(
    "ann",
    "INBOX",
    several(size, () => spam({ daysAgo: 20 })),
  );
  await scene.addAccount("ann");
  await scene.install();
  const secondsUntil = async (since: number, isDone: (client) => Promise<boolean>): Promise<number> => {
    await server.asClient("ann", (client) =>
      eventually(async () => {
        if (!(await isDone(client))) throw new Error("Not yet moved");
      }, PATIENCE_MS),
    );
    return (performance.now() - since) / 1000;
  };

  const clicked = performance.now();
  await scene.do.commandOnAll("cmd_markAsJunk", "ann/Inbox");
  const returned = performance.now();
  const fresh = spam();
  await server.deliver("ann", "INBOX", [fresh]);
  const [served, finished] = await Promise.all([
    secondsUntil(returned, async (client) => {
      // Thunderbird drops a request for new mail while it is busy with the folder.
      await scene.do.getMail("ann");
      await client.mailboxOpen("Junk", { readOnly: true });
      return (await client.search({ subject: fresh.subject })).length > 0;
    }),
    secondsUntil(
      clicked,
      async (client) => (await client.status("Junk", { messages: true })).messages >= past.spam.length + size,
    ),
  ]);
  await scene.idle();
  return {
    "Thunderbird's own marking, s": (returned - clicked) / 1000,
    "from the click until all are in Spam, s": finished,
    "a spam that is delivered meanwhile is junked after, s": served,
    learned: (await scene.answers()).spam,
  };
}
