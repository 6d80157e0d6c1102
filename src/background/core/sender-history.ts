import type { Label } from "../../classifier/method.ts";
import type { LabelCounts } from "../../classifier/verdict.ts";
import { senderOf } from "../../mail/excerpt.ts";
import type { Context } from "./context.ts";
import { getJudge } from "./judge.ts";
import type { Mail } from "./reading.ts";

const MAX_CHECKED_FOR_FORGERY = 20;

/** The other learned mail from a message's address. Undefined if it has none, or the user's own. */
export async function historyOf(context: Context, mail: Mail): Promise<LabelCounts | undefined> {
  const { store, learner, senders } = context;
  const address = senderOf(mail.excerpt);
  if (address === "" || (await senders.policy()).ownAddresses.has(address)) return undefined;
  const { doubted } = await learner.trainer();
  const others = async (label: Label): Promise<string[]> =>
    (await store.fingerprintsFrom(address, label)).filter(
      (fingerprint) => fingerprint !== mail.fingerprint && !doubted.includes(fingerprint),
    );
  const [ham, spam, judge] = await Promise.all([others("ham"), others("spam"), getJudge(context)]);
  // What was forged in a good sender's name is not held against them.
  const checked = ham.length > 0 ? spam.slice(0, MAX_CHECKED_FOR_FORGERY) : [];
  const examples = await store.examplesOf(checked.map((fingerprint) => ({ fingerprint })));
  const forged = examples.filter((example) => example && judge(example.excerpt).isForged);
  return { ham: ham.length, spam: spam.length - forged.length };
}
