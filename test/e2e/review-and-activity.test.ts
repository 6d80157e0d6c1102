import { ham, spam, stranger } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';
const scene = sharedScene();
let good;
let bad;
let odd;
let marked;

beforeEach(async () => {
  [good, bad, odd] = [ham(), spam(), stranger()];
  marked = stranger({ subject: `${MARKUP} ${good.subject.match(/\d+/)}` });
  await scene.deliverUnsure([odd, marked]);
  await scene.deliver([good, bad]);
  await scene.expectShown(bad, { folder: "Junk" });
  await scene.idle();
});

const press = (key) =>
  scene.thunderbird.inPage(
    "options.html",
    (name) => dispatchEvent(new KeyboardEvent("keydown", { key: name })),
    key,
  );

async function undoLatest({ subject }) {
  await scene.open("activity");
  await scene.type("[name=search]", subject);
  await eventually(async () => expect(await scene.text("tbody")).not.toContain(good.subject));
  await scene.click("[name=undo]");
  await scene.expectText("tbody", "Undone");
}

test("Review lists unsure mail and the least certain spam, as text, and takes one key each", async () => {
  await scene.open("review");
  await scene.expectText(".review li[aria-current=true]", MARKUP);
  expect(await scene.text(".review")).toMatch(
    new RegExp(
      `${odd.subject}.*ann@home.example › Inbox.*Maybe spam.*${bad.subject.slice(0, 8)}.*› (Spam|Junk)`,
      "s",
    ),
  );
  await press("ArrowDown");
  await scene.expectText(".review li[aria-current=true]", odd.subject);
  await press("n");
  await scene.expectShown(odd, { folder: "INBOX", unsure: false });
  await scene.open("review");
  await scene.expectText(".review li[aria-current=true]", MARKUP);
  expect(await scene.text(".review")).not.toContain(odd.subject);
});

test("Review's rows stay under the mouse, a double click is one answer, and a row has Undo and opens", async () => {
  const second = ".review li:nth-child(2)";
  const topsOfRows = () => [...document.querySelectorAll(".review li")].map(({ offsetTop }) => offsetTop);
  await scene.open("review");
  await scene.expectText(second, odd.subject);
  const before = await scene.thunderbird.inPage("options.html", topsOfRows);
  await scene.mouse.clickAt(await scene.mouse.pointOf(`${second} [name=ham]`), 2);
  await scene.untilUsable(`${second} [name=undo]`);
  await scene.idle();
  expect(await scene.answers()).toEqual({ ham: 1, spam: 0 });
  expect(await scene.thunderbird.inPage("options.html", topsOfRows)).toEqual(before);
  await scene.expectShown(odd, { unsure: false });

  await scene.mouse.click(`${second} [name=undo]`);
  await scene.expectText(second, /Maybe spam.*\n+\w.*\.$/);
  await scene.expectShown(odd, { unsure: true });
  await scene.mouse.click(`${second} [name=open]`);
  await eventually(async () => expect(await scene.do.tabModes()).toContain("mailMessageTab"));
  await scene.do.closeLastTab();
});

test("Undo restores the folder and exactly the scores from before", async () => {
  const before = [await scene.scoreOf(good), await scene.scoreOf(marked)];
  await scene.open("review");
  await scene.expectText(".review li[aria-current=true]", MARKUP);
  await press("S");
  await scene.expectIn("Junk", marked);
  expect(await scene.scoreOf(marked)).toBeGreaterThan(before[1]);
  await scene.open("activity");
  await scene.expectText(
    "tbody tr",
    /<b>bold<\/b>.*Learned as spam\s+Moved from Inbox to (?:Spam|Junk)\s+You/s,
  );

  await undoLatest(marked);
  await scene.expectShown(marked, { folder: "INBOX", junk: false, unsure: true });
  expect([await scene.scoreOf(good), await scene.scoreOf(marked)]).toEqual(before);
  await scene.expectAnswers({ ham: 0, spam: 0 });
});

test("Undo of Thresher's own move brings the message back and teaches nothing", async () => {
  await undoLatest(bad);
  await scene.expectShown(bad, { folder: "INBOX", junk: false });
  await scene.expectAnswers({ ham: 0, spam: 0 });
});

test("the Overview counts what was caught and missed, for each account", async () => {
  await scene.do.command("cmd_markAsJunk", "ann/Inbox", good.subject);
  await scene.expectIn("Junk", good);
  await scene.open("overview");
  await scene.expectText(
    "#totals",
    /ann@home.example\s+On\s+Left alone\s+1\s+Caught\s+1\s+Asked about\s+2\s+Missed\s+1\s+Wrongly caught\s+0/,
  );
});
