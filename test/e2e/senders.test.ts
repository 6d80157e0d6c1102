import { ham, sent, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene();

const FORGED = { "Authentication-Results": "mx.home.example; spf=fail; dmarc=fail" };

async function paste(text, kind, expected) {
  await scene.open("senders");
  await scene.type("textarea", text);
  await scene.click(`[name=${kind}]`);
  await scene.expectText(".outcome", expected);
}

/** Delivers all the mail, and expects the first list to stay and the second to be junked. */
async function expectSorted(staying, junked) {
  await scene.deliver([...staying, ...junked]);
  for (const message of junked) await scene.expectIn("Junk", message);
  for (const message of staying) await scene.expectShown(message, { folder: "INBOX", unsure: false });
}

test("pasted entries allow and block, but never a forged or the user's own address", async () => {
  await paste('"Shop, The" <Deals@Shop.example>;\r\nwhat is this', "allow", /1 entry saved\..*what is this/);
  await paste("*@work.example, home.example, ann@home.example", "block", /^$/);
  await scene.expectText("#cautions", "home.example covers your own address");
  expect(await scene.ask("getSenders")).toHaveLength(1);
  await scene.click("[name=anyway]");
  await scene.expectText(".outcome", /2 entries saved\..*own address/);
  await expectSorted(
    [spam({ from: "deals@shop.example" }), ham({ from: "ann@home.example" })],
    [spam({ from: "deals@shop.example", headers: FORGED }), ham({ from: "office@eu.work.example" })],
  );
});

test("a correction switches off the entry that it contradicts, and Undo switches it on", async () => {
  await scene.ask("addSenders", ["work.example"], "block");
  const blocked = ham({ from: "office@work.example" });
  await expectSorted([], [blocked]);
  await scene.answerInPopup("ham", "ann/Junk", blocked);
  await scene.expectIn("INBOX", blocked);
  const entry = async () => (await scene.ask("getSenders")).find(({ pattern }) => pattern === "work.example");
  expect(await entry()).toMatchObject({ enabled: false });

  await scene.open("activity");
  await scene.click("[name=undo]");
  await eventually(async () => expect(await entry()).toMatchObject({ enabled: true }));
  await scene.open("senders");
  await scene.click("#senders tr:last-child [name=remove]");
  await eventually(async () => expect(await entry()).toBeUndefined());
});

test("contacts and people written to are trusted, until the user says otherwise", async () => {
  await scene.do.addContact("Post@Cousin.example");
  await scene.server.deliver("ann", "Sent", [sent({ headers: { To: "quotes@roofer.example" } })], ["\\Seen"]);
  await scene.sync("ann/Sent");
  const fromContact = spam({ from: "post@cousin.example" });
  await expectSorted(
    [fromContact, spam({ from: "plots@allotments.example" }), spam({ from: "quotes@roofer.example" })],
    [
      spam({ from: "ost@cousin.example" }),
      spam({ from: "ann@home.example" }),
      spam({ from: "post@cousin.example", headers: FORGED }),
    ],
  );
  await scene.answerInPopup("spam", "ann/Inbox", fromContact);
  await scene.expectIn("Junk", fromContact);
  await expectSorted([], [spam({ from: "post@cousin.example" })]);

  await scene.open("senders");
  await scene.click("[name=trustContacts]");
  await eventually(async () =>
    expect(await scene.ask("getSettings")).toMatchObject({ trustContacts: false }),
  );
  await expectSorted([], [spam({ from: "quotes@roofer.example" })]);
});

test("a pass phrase lets a message through", async () => {
  await scene.open("senders");
  await scene.type("[name=passPhrase]", "hi");
  await scene.expectText("#trust .outcome", "at least 8");
  await scene.type("[name=passPhrase]", "purple heron");
  await scene.expectText("#trust .outcome", "Saved");
  await expectSorted([spam({ body: "Claim your free bonus! PURPLE\r\nHeron" })], [spam()]);
});
