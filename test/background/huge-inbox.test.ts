import { ham, several, spam } from "../support/sample-mail.ts";
import { FakeMailbox } from "./support/fake-mailbox.ts";
import { Stage } from "./support/stage.ts";

test("a huge Inbox's old mail is listed only when unannounced mail must be among it, and is left alone", async () => {
  const { count } = FakeMailbox.prototype;
  jest.spyOn(FakeMailbox.prototype, "count").mockImplementation(async function (folder) {
    const counts = await count.call(this, folder);
    return folder.role === "inbox" ? { ...counts, total: counts.total + 100_000 } : counts;
  });
  const old = several(5, () => ham({ daysAgo: 2000 }));
  const oldSpam = spam({ daysAgo: 2000 });
  const stage = await Stage.trained("imap", ({ world }) => world.deliver("inbox", [...old, oldSpam]));
  const { world } = stage;
  const list = jest.spyOn(FakeMailbox.prototype, "list");
  const oldSearches = () => list.mock.calls.filter(([{ role }, query]) => role === "inbox" && !query?.from);

  const readElsewhere = spam();
  await stage.deliver([readElsewhere], "inbox", { isRead: true });
  world.drag([old[0]], "inbox", "trash");
  await stage.idle();
  await stage.ring("startUp");
  expect([world.placesOf(readElsewhere), oldSearches()]).toEqual([["/Junk"], []]);

  const falselyDated = spam({ headers: { Date: "Mon, 1 Jan 2001 00:00:00 +0000" } });
  await stage.deliver([falselyDated], "inbox", { isRead: true });
  expect(oldSearches()).toHaveLength(1);
  await stage.ring("startUp");
  expect([world.placesOf(falselyDated), world.placesOf(oldSpam)]).toEqual([["/Junk"], ["/INBOX"]]);
});
