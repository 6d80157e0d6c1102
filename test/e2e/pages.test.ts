import { PAGE_NAMES } from "../../src/options/page-names.ts";
import { ham, history, spam, stranger } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const [kept, stray, good] = [
  spam({ daysAgo: 4 }),
  spam({ from: "win@outlet.example", daysAgo: 3 }),
  ham({ daysAgo: 2 }),
];
const scene = sharedScene(async () => {
  await scene.start();
  const past = history();
  await scene.fillMailbox({ ...past, spam: [...past.spam, good] });
  await scene.server.deliver("ann", "INBOX", [kept, stray]);
  await scene.addAccount("ann");
  await scene.install();
});

const inPage = (code, ...values) => scene.thunderbird.inPage("options.html", code, ...values);
const expectBadge = (badge) =>
  eventually(async () => expect(await scene.do.toolbarButton()).toMatchObject({ badge }));

test("the page that opens after the install offers the misplaced mail, with one button and one Undo", async () => {
  await scene.open("overview");
  await scene.expectText(
    "#welcome",
    /30 messages in your Inbox.*31 messages in Spam.*5 messages that you sent/s,
  );
  await scene.expectText(
    "#looks-like-ham",
    /^1 message in Spam looks good.*good messages from this address/s,
  );
  await scene.expectText("#looks-like-spam h2", "2 messages in your Inbox look like spam");
  await expectBadge("3");

  await scene.mouse.click("#looks-like-spam li:last-child [name=sender]");
  await scene.expectText("[name=settle]", "Move 2 messages");
  await scene.mouse.click("[name=settle]");
  await scene.expectText("#offers", /^2 messages were moved/);
  await Promise.all([
    scene.expectIn("INBOX", good),
    scene.expectIn("Junk", stray),
    scene.expectIn("INBOX", kept),
  ]);
  await expectBadge("");

  await scene.mouse.click("#offers [name=undo]");
  await scene.expectText("#offers", /1 message in Spam.*2 messages in your Inbox.*Undone/s);
  await Promise.all([scene.expectIn("Junk", good), scene.expectIn("INBOX", stray)]);
  await scene.expectAnswers({ ham: 0, spam: 0 });
  await expectBadge("3");
});

test("every page fits 560 px, also with longer words, and links to its help", async () => {
  await scene.deliverUnsure([stranger({ subject: "W".repeat(120), from: `${"w".repeat(60)}@far.example` })]);
  await scene.deliver([spam()]);
  await scene.idle();
  await scene.open("overview");
  await scene.do.setPageWidth(560);
  const overflow = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = new Map();
    while (walker.nextNode()) texts.set(walker.currentNode, walker.currentNode.data);
    const lengthen = (word) => word + word.slice(0, Math.ceil(0.6 * word.length));
    for (const [node, text] of texts) node.data = text.replace(/\p{L}{3,}/gu, lengthen);
    const { scrollWidth, clientWidth } = document.documentElement;
    for (const [node, text] of texts) node.data = text;
    return scrollWidth - clientWidth;
  };
  const lastToLoad = {
    overview: "#totals dl",
    review: ".review li",
    activity: "[name=undo]",
    training: "tbody tr",
  };
  const overflows = {};
  for (const page of PAGE_NAMES) {
    await scene.open(page);
    await scene.text(lastToLoad[page] ?? "main section");
    overflows[page] = await inPage(overflow);
  }
  await scene.do.setPageWidth();
  expect(overflows).toEqual(Object.fromEntries(PAGE_NAMES.map((page) => [page, 0])));

  await scene.open("sort");
  await scene.mouse.click("header a");
  await eventually(async () =>
    expect(await inPage(() => document.activeElement.innerText)).toMatch(/^Sort a folder\s+Finds/),
  );
  expect(await inPage(() => document.documentElement.lang)).toBe("en");
});

test("caught spam is not drawn in the colour of an alarm", async () => {
  await scene.deliver([spam()]);
  await scene.idle();
  await scene.open("overview");
  await scene.expectText(".legend", "Caught");
  const colourOf = (selector) =>
    inPage((query) => getComputedStyle(document.querySelector(query)).color, selector);
  expect(await colourOf(".bars rect")).toBe(await colourOf("header a"));
});

test("with the account switched off, the status says so, on the page that the toolbar button leads to", async () => {
  await scene.open("accounts");
  await scene.mouse.click('[aria-label="ann@home.example"] [name=enabled]');
  await scene.expectText('[aria-label="ann@home.example"] .outcome', "Saved.");
  await scene.do.display("ann/Inbox");
  await scene.do.clickToolbarButton();
  await scene.expectText("#status", "every account is switched off");
  expect(await scene.do.tabModes()).toEqual(["mail3PaneTab", "contentTab"]);
});
