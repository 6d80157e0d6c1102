import { ham, several, spam, stranger } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene();

const bannerText = () =>
  scene.do.inMessage('() => document.getElementById("thresher-banner")?.shadowRoot.lastChild.textContent');

async function deliverAndSelect(messages) {
  await scene.deliver(messages);
  await scene.idle();
  await scene.do.select("ann/Inbox", ...messages.map(({ subject }) => subject));
}

test("the badge shows the score, and the popup the verdict and the reasons", async () => {
  const bad = spam({ body: "Click here now to claim your exclusive free bonus!" });
  await scene.deliver([bad]);
  await scene.expectShown(bad, { folder: "Junk" });
  await scene.do.select("ann/Junk", bad.subject);
  await eventually(async () => expect(await scene.do.messageBadge()).toBe("99%"));
  await scene.do.openPopup();
  await scene.expectText(
    "main",
    /^Spam\s+Chance of spam: >99.9%\s+.*words common in your spam: “.*Details/s,
    "popup.html",
  );
  await scene.click("[name=spam]", "popup.html");
  await scene.expectAnswers({ ham: 0, spam: 1 });
});

test("unsure mail shows a banner until it is answered, there or by a shortcut, also after a restart, and good mail shows none", async () => {
  await scene.restart();
  await scene.deliverUnsure([stranger({ subject: "Odd one" })]);
  await scene.do.select("ann/Inbox", "Odd one");
  await eventually(async () => expect(await bannerText()).toContain("Is this spam?"));
  await scene.do.inMessage(
    '() => document.getElementById("thresher-banner").shadowRoot.querySelector("button + button").click()',
  );
  await scene.expectShown({ subject: "Odd one" }, { folder: "INBOX", unsure: false });
  await eventually(async () => expect(await bannerText()).toBeNull());

  const other = stranger();
  await scene.deliverUnsure([other]);
  await scene.do.select("ann/Inbox", other.subject);
  await eventually(async () => expect(await bannerText()).toContain("Is this spam?"));
  await scene.do.pressShortcut("K");
  await eventually(async () => expect(await bannerText()).toBeNull());

  const good = ham();
  await deliverAndSelect([good]);
  await eventually(async () => expect(await scene.do.messageBadge()).toBe("0%"));
  await scene.idle();
  expect(await bannerText()).toBeNull();
  await scene.expectAnswers({ ham: 2, spam: 0 });
});

test("Block and Always Allow in the popup decide the sender's later mail, and say so", async () => {
  const from = "Choir <news@choir.example>";
  const first = ham({ from });
  await scene.deliver([first]);
  await scene.answerInPopup("block", "ann/Inbox", first);
  await scene.expectIn("Junk", first);
  const second = ham({ from });
  await scene.deliver([second]);
  await scene.expectShown(second, { folder: "Junk" });

  await scene.do.select("ann/Junk", second.subject);
  await scene.do.openPopup();
  await scene.expectText("main", "You block news@choir.example.", "popup.html");
  await scene.click("[name=allow]", "popup.html");
  await scene.expectIn("INBOX", second);
  expect(await scene.ask("getSenders")).toMatchObject([
    { pattern: "news@choir.example", kind: "allow", enabled: true },
  ]);
});

test("Ctrl+Z takes back Block Sender: the move, the mark, the lesson and the block", async () => {
  const good = ham();
  await scene.deliver([good]);
  await scene.answerInPopup("block", "ann/Inbox", good);
  await scene.expectIn("Junk", good);
  await scene.idle();
  await scene.expectAnswers({ ham: 0, spam: 1 });
  await scene.do.undo();
  await scene.sync("ann/Junk", "ann/Inbox");
  await scene.expectShown(good, { folder: "INBOX", junk: false });
  await scene.expectAnswers({ ham: 0, spam: 0 });
  expect(await scene.ask("getSenders")).toEqual([]);
});

test("a menu item answers for more than a page of messages, and a shortcut takes them back", async () => {
  const many = several(120, () => ham({ from: "desk@library.example" }));
  const subjects = many.map(({ subject }) => subject);
  const countIn = async (wanted) =>
    (await scene.server.contents("ann")).filter(
      ({ folder, subject }) => folder === wanted && subjects.includes(subject),
    ).length;
  await deliverAndSelect(many);
  await scene.do.pickFromMenu("mailContext", "Spam");
  await eventually(async () => expect(await countIn("Junk")).toBe(120));

  await scene.idle();
  await scene.do.select("ann/Junk", ...subjects);
  await scene.do.pressShortcut("K");
  await eventually(async () => expect(await countIn("INBOX")).toBe(120));
  await scene.expectAnswers({ ham: 120, spam: 0 });
});
