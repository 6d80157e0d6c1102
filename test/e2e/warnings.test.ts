import { BANK, bankNotice, forgedNotice, lookAlikeNotice, pastNotices } from "../support/bank-mail.ts";
import { history } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene(async () => {
  await scene.start();
  const past = history();
  await scene.fillMailbox({ ...past, ham: [...past.ham, ...pastNotices()] });
  await scene.addAccount("ann");
  await scene.install();
});

const inBanner = (code) =>
  scene.do.inMessage(`() => { const host = document.getElementById("thresher-banner"); return ${code}; }`);
const bannerText = async () =>
  (await inBanner("host?.shadowRoot.lastChild.textContent"))?.replace(/[\u2068\u2069]/g, "");

async function deliverAndShow(message) {
  await scene.deliver([message]);
  await scene.idle();
  await scene.do.select("ann/Inbox", message.subject);
}

test("a look-alike gets a banner that names the usual address, and one click says that it is really them", async () => {
  const copy = lookAlikeNotice();
  await deliverAndShow(copy);
  await eventually(async () =>
    expect(await bannerText()).toContain(`only looks like the usual address, ${BANK}`),
  );
  await eventually(async () => expect(await scene.do.messageBadge()).toBe("!"));
  expect(await bannerText()).toContain("This Is Really Them");
  await inBanner('host.shadowRoot.querySelector("button + button").click()');
  await scene.expectShown(copy, { folder: "INBOX", unsure: false });
  await deliverAndShow(lookAlikeNotice());
  await eventually(async () => expect(await scene.do.messageBadge()).toBe("0%"));
  await scene.idle();
  expect(await bannerText()).toBeUndefined();
});

test("a message's own styles cannot hide the banner", async () => {
  const { subject, raw } = forgedNotice();
  const style = "<style>aside, #thresher-banner { display: none !important; opacity: 0 !important }</style>";
  await deliverAndShow({ subject, raw: `${raw.replace("text/plain", "text/html")}${style}\r\n` });
  await eventually(async () => expect(await bannerText()).toContain("failed your mail provider's check"));
  expect(await inBanner("[host.offsetHeight > 20, getComputedStyle(host).opacity]")).toEqual([true, "1"]);
});

test("the popup of a forgery shows the warning and no score, and offers no rule for the real sender", async () => {
  const forgery = forgedNotice();
  await deliverAndShow(forgery);
  await scene.do.openPopup();
  await scene.expectText("main", "may not be who they seem", "popup.html");
  expect(await scene.text("main", "popup.html")).not.toMatch(/Chance of spam|Block|Allow/);
  await scene.click("[name=spam]", "popup.html");
  await scene.expectIn("Junk", forgery);
  const real = bankNotice();
  await scene.deliver([real]);
  await scene.idle();
  await scene.expectShown(real, { folder: "INBOX", unsure: false });
});
