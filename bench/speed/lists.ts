import type { Offer, Settlement } from "../../src/protocol.ts";
import type { Scene } from "../../test/e2e/support/scene.ts";
import { history, several, spam } from "../../test/support/sample-mail.ts";
import { reportBySize, timeRequest } from "./stage.ts";

const SIZES = [100, 1000];

export function reportLists(): Promise<void> {
  return reportBySize(
    "So many spam in an IMAP Inbox at the install, and so many senders, JIT off",
    SIZES,
    measure,
  );
}

async function measure(scene: Scene, size: number): Promise<Record<string, number>> {
  await scene.fillMailbox(history());
  await scene.server.deliverMany(
    "ann",
    "INBOX",
    several(size, () => spam({ daysAgo: 5 })),
  );
  await scene.addAccount("ann");
  const started = performance.now();
  await scene.install();
  await scene.idle();
  const surveyMs = performance.now() - started;
  await scene.open("senders");

  const listing = await timeRequest<Offer[]>(scene, "getOffers");
  if (listing.result.length < size) throw new Error(`Only ${listing.result.length} of ${size} were offered`);
  const reason = await timeRequest(scene, "glimpse", listing.result[0]);
  const moving = await timeRequest<Settlement>(scene, "settleOffers", listing.result, []);
  await scene.idle();
  const undoing = await timeRequest(scene, "undoSettlement", moving.result);
  await scene.idle();
  const senders = several(size, (index) => `someone@site-${index}.example`);
  return {
    "from the install until all are found, ms": surveyMs,
    "listing them, ms": listing.ms,
    "the reasons for one, ms": reason.ms,
    "moving and learning them, ms": moving.ms,
    "undoing that, ms": undoing.ms,
    "blocking the senders, ms": (await timeRequest(scene, "addSenders", senders, "block")).ms,
  };
}
