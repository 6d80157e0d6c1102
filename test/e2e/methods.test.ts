import { spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene();

async function use(method) {
  await scene.open("methods");
  await scene.click(`[name="use ${method}"]`);
  await scene.expectText("#methods", new RegExp(`^${method}\\s[^\\n]*In use`, "m"));
}

async function compare() {
  await scene.open("methods");
  await scene.click("[name=compare]");
  await scene.expectText(
    "#methods",
    /default.*graham.*fisher.*chain-pw.*chain-fw.*multinomial.*word-vote.*evolved/s,
  );
}

test("compares every method on the user's examples", async () => {
  await compare();
  const curves = await scene.thunderbird.inPage(
    "options.html",
    () => document.querySelectorAll("svg polyline").length,
  );
  expect(curves).toBe(8);
});

test("switching method and back loses nothing", async () => {
  const probe = { subject: "Notes from" };
  await compare();
  await scene.ask("changeSettings", { thresholds: { ham: 7, spam: 98 } });
  const before = await scene.scoreOf(probe);
  await use("fisher");
  await scene.restart();
  expect(await scene.scoreOf(probe)).not.toBe(before);
  const bad = spam();
  await scene.deliver([bad]);
  await scene.expectIn("Junk", bad);

  await use("default");
  expect(await scene.scoreOf(probe)).toBe(before);
  expect((await scene.ask("getSettings")).thresholds).toEqual({ ham: 7, spam: 98 });
});

test("a method that junked too much good mail tags but does not move", async () => {
  await compare();
  const results = await scene.ask("getComparison");
  await scene.ask(
    "saveComparison",
    results.map((result) => ({ ...result, junksTooMuch: result.method === "fisher" })),
  );
  await use("fisher");
  const bad = spam();
  await scene.deliver([bad]);
  await eventually(async () => expect(await scene.expectIn("INBOX", bad)).toContain("thresher-spam"));
  await scene.open("overview");
  await scene.expectText("main", "only tags spam");
});
