import { ham, several, spam } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

const NOTE = "I have added my comments to the draft. Could we move the review to Thursday afternoon?";

test("with no mail to learn from, it is filtering at once and clears the built-in filter's false marks", async () => {
  const stage = new Stage("local");
  await stage.start();
  await stage.idle();
  stage.now += 5000;
  expect((await stage.ask.getStatus()).isWaiting).toBe(false);
  const bad = several(2, () => spam());
  await stage.deliver(bad);
  await stage.ask.answer(
    bad.map((sample) => stage.idOf(sample, stage.world.placesOf(sample)[0])),
    "spam",
  );
  const good = several(8, () => ham({ body: NOTE }));
  await stage.world.deliver("inbox", good);
  stage.world.sync("inbox");
  stage.world.markAsBuiltIn(good, "inbox");
  await stage.idle();
  expect(good.map((sample) => stage.world.itemOf(sample).isMarkedSpam)).toEqual(several(8, () => false));
});
