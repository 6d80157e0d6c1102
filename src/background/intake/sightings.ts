import { once } from "es-toolkit";
import { arrivalTime } from "../../mail/excerpt.ts";
import type { Answers } from "../answers/answers.ts";
import type { Given } from "../answers/waiting.ts";
import type { Accounts } from "../core/accounts.ts";
import type { Context } from "../core/context.ts";
import { keysNeverToLearn } from "../core/finding.ts";
import { getJudge, toStored } from "../core/judge.ts";
import { type KnownMail, type Mail, withRecords } from "../core/reading.ts";
import { carryOut, type Work } from "../effects/carry-out.ts";
import type { Folder, Message } from "../thunderbird/port.ts";
import { isFresh, type Limits } from "../workflow/freshness.ts";
import { hasCrossed, isInJunk } from "../workflow/places.ts";
import { step } from "../workflow/step.ts";
import type { Sighting } from "../workflow/types.ts";
import type { Census } from "./census.ts";
import { heldBy } from "./censuses.ts";
import { Copies } from "./copies.ts";
import type { TurnedUp } from "./look.ts";
import { wasFiledAsSpam } from "./provider-filing.ts";

interface Setting extends Pick<TurnedUp, "manner" | "from"> {
  folder: Folder;
  accounts: Accounts;
  limits: Limits;
  census: Census;
  across: readonly Census[];
}

type Facts = Omit<Sighting, "message" | "label">;

/** Gathers what the workflow must know of the mail that one look has read, and has its steps carried out. */
export class Sightings {
  /** Those of the fresh mail. */
  readonly arrivals: number[] = [];
  hasFailed = false;
  hasLearned = false;
  readonly #inferred: Given[] = [];
  readonly #neverToLearn = once(() => keysNeverToLearn(this.context, this.setting.folder.accountId));
  readonly copies: Copies;

  constructor(
    private readonly context: Context,
    private readonly answers: Answers,
    private readonly setting: Setting,
  ) {
    this.copies = new Copies(context, setting.across);
  }

  /** Gives the messages that are dealt with and still in the folder. */
  async handle(mails: readonly Mail[]): Promise<Message[]> {
    const { mailbox, jobs } = this.context;
    // What is slow is found out before the turn.
    const known = await this.#withRecords(mails);
    const facts = await this.#factsOn(known);
    const isToBeJunked = ({ judgement, mayMove }: Facts): boolean => mayMove && judgement?.verdict === "spam";
    const { folder, accounts } = this.setting;
    const unknown = known.filter(({ record }) => record.state === "new" && !record.judgement);
    await accounts.noteTags(unknown.map(({ message }) => message));
    if (folder.role !== "junk" && facts.some(isToBeJunked) && (await accounts.isShared(folder.accountId)))
      await mailbox.giveWay();
    return jobs.inTurn(async () => {
      const works = await this.#plan(await this.#withRecords(mails), facts);
      const done = await carryOut(this.context, works);
      this.hasFailed ||= done.length < works.length;
      this.hasLearned ||= done.some(({ effects }) => effects.learn || effects.unlearn);
      for (const { message, record, effects } of done) {
        const from = this.setting.from ?? (record.state === "new" ? undefined : record.folderId || undefined);
        if (effects.infer)
          this.#inferred.push({
            message,
            said: { label: effects.infer, way: "elsewhere", relocate: false, from },
          });
      }
      return done
        .filter(({ destination, effects }) => !destination && !effects.infer)
        .map(({ message }) => message);
    });
  }

  /** All at once, so that a mass gesture is seen to be one. Gives their messages. */
  async giveAnswers(): Promise<Message[]> {
    await this.answers.give(this.#inferred);
    return this.#inferred.map(({ message }) => message);
  }

  /** Mail from before the install may have no record, but the census of the folder that it left knows its key. */
  async #withRecords(mails: readonly Mail[]): Promise<KnownMail[]> {
    const { across, limits, from } = this.setting;
    return (await withRecords(this.context, mails)).map((mail) => {
      const { record, message, excerpt } = mail;
      if (record.state !== "new" || record.judgement) return mail;
      const origin = heldBy(across, message);
      // Anyone can copy the headers that make the key, but not an arrival in the past.
      const isSameMessage = isInJunk(message) || (arrivalTime(excerpt) ?? message.date) <= limits.since;
      if (!origin || !isSameMessage || message.hasBuiltInMark)
        return isInJunk(message) ? { ...mail, record: { ...record, home: from } } : mail;
      return {
        ...mail,
        record: { ...record, state: isInJunk(message) ? "judged" : "junked", folderId: origin.id },
      };
    });
  }

  async #factsOn(mails: readonly KnownMail[]): Promise<Facts[]> {
    const { preferences, learner, clock } = this.context;
    const { folder, manner, limits, census } = this.setting;
    const { trial, markRead } = preferences.of(folder.accountId);
    const [judge, mayMove, stillThere, mayLearn] = await Promise.all([
      getJudge(this.context),
      !trial && learner.mayMove(),
      this.copies.among(mails),
      this.#mayLearn(),
    ]);
    const isFiltered = preferences.isFiltered(folder);
    const facts = mails.map(async ({ message, excerpt, record }): Promise<Facts> => {
      const arrival = arrivalTime(excerpt);
      const fresh =
        manner !== "placed" &&
        isFresh(message, arrival ?? message.date, census.hasHeld(message), limits, clock.now());
      if (fresh && arrival !== undefined) this.arrivals.push(arrival);
      const isDue = record.state === "new" && (isInJunk(message) || (fresh && isFiltered));
      const hasMoved = hasCrossed(record, message);
      return {
        type: "sighted",
        isFresh: fresh,
        isFiltered,
        mayMove,
        markRead,
        mayLearn: mayLearn && !(hasMoved && (await this.#neverToLearn()).has(message.headerKey)),
        wasFiledAsSpam: wasFiledAsSpam(excerpt, message.isRead),
        // If it turns out to have crossed by the time of the turn, that was a copy of it.
        isCopy: !hasMoved || stillThere.has(message.headerKey),
        judgement: isDue ? toStored(judge(excerpt)) : undefined,
        now: clock.now(),
      };
    });
    return Promise.all(facts);
  }

  async #mayLearn(): Promise<boolean> {
    const { mailbox, preferences } = this.context;
    const { folder, from } = this.setting;
    const source = from === undefined ? undefined : await mailbox.folder(from);
    return preferences.mayLearnFrom(folder) && (!source || preferences.mayLearnFrom(source));
  }

  async #plan(mails: readonly KnownMail[], facts: readonly Facts[]): Promise<Work[]> {
    const { store, mailbox } = this.context;
    const examples = await store.examplesOf(mails);
    const works = mails.map(async (mail, index): Promise<Work | undefined> => {
      const plan = (message: Message): Work => ({
        ...mail,
        message,
        ...step(mail.record, { ...(facts[index] as Facts), message, label: examples[index]?.label }),
      });
      const work = plan(mail.message);
      const { logVerdict, ...acts } = work.effects;
      const isPlain = mail.record.state === "new" && Object.values(acts).every((act) => act === undefined);
      if (isPlain && !this.answers.waiting.for(mail.message)) return work;
      // Since it was listed, the user or another computer may have tagged it, answered for it or moved it.
      const current = await mailbox.refresh(mail.message);
      return current && (await this.answers.noteSighting(current)) === "free" ? plan(current) : undefined;
    });
    return (await Promise.all(works)).filter((work) => work !== undefined);
  }
}
