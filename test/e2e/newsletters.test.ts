import { newsletter, pastNewsletters, SHOP, UNSUBSCRIBE_PAGE } from "../support/newsletter-mail.ts";
import { history } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene(async () => {
  await scene.start();
  const past = history();
  await scene.fillMailbox({ ...past, ham: [...past.ham, ...pastNewsletters()] });
  await scene.addAccount("ann");
  await scene.install();
  await scene.thunderbird.run(interceptBrowser);
});

/** Takes the place of the service that would start the user's browser. */
function interceptBrowser() {
  const contract = "@mozilla.org/uriloader/external-protocol-service;1";
  main.openedLinks = [];
  const service = {
    QueryInterface: ChromeUtils.generateQI(["nsIExternalProtocolService"]),
    loadURI: ({ spec }) => main.openedLinks.push(spec),
    isExposedProtocol: () => true,
    externalProtocolHandlerExists: () => false,
  };
  Components.manager
    .QueryInterface(Ci.nsIComponentRegistrar)
    .registerFactory(Services.uuid.generateUUID(), "", contract, { createInstance: () => service });
}

async function callSpam(message) {
  await scene.deliver([message]);
  await scene.idle();
  await scene.do.command("cmd_markAsJunk", "ann/Inbox", message.subject);
  await scene.expectIn("Junk", message);
  await scene.expectText("main", SHOP, "popup.html");
}

test("Thunderbird's Spam button offers to unsubscribe in the browser, and to block", async () => {
  await callSpam(newsletter());
  await scene.click("[name=unsubscribe]", "popup.html");
  await eventually(async () =>
    expect(await scene.thunderbird.run(() => main.openedLinks)).toEqual([UNSUBSCRIBE_PAGE]),
  );
  await scene.click("[name=block]", "popup.html");
  await scene.expectText(".outcome", "Blocked", "popup.html");
  await scene.click("[name=close]", "popup.html");

  await scene.open("activity");
  await scene.expectText("tbody tr", `Blocked ${SHOP}`);
  await scene.click("[name=undo]");
  await eventually(async () => expect(await scene.ask("getSenders")).toEqual([]));
});

test("to unsubscribe by mail opens a draft", async () => {
  await callSpam(
    newsletter({ wayOut: "<mailto:out@seed-shop.example?subject=Leave%207&bcc=a@far.example>" }),
  );
  await scene.click("[name=unsubscribe]", "popup.html");
  const readDraft = () => {
    const draft = Services.wm.getMostRecentWindow("msgcompose");
    const { to, bcc, subject } = draft.GetComposeDetails();
    return [draft.gCurrentIdentity.email, to, bcc, subject];
  };
  await eventually(async () =>
    expect(await scene.thunderbird.run(readDraft)).toEqual([
      "ann@home.example",
      "out@seed-shop.example",
      "",
      "Leave 7",
    ]),
  );
});
