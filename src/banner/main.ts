// Runs inside each displayed message, and puts the question above those that Thresher is unsure of.

import browser from "webextension-polyfill";
import type { Label } from "../classifier/method.ts";
import { t } from "../i18n.ts";
import type { BannerRequest } from "../protocol.ts";

const STYLE = `
  div { display: flex; align-items: center; gap: 8px; margin-bottom: 8px; padding: 4px 10px; border-radius: 4px;
        font: message-box; font-size: 13px; color: #451a03; background: #fde9b8; }
  span { flex: 1; }
  button { font: inherit; color: #18181b; background: white; border: 1px solid #a16207; border-radius: 4px; padding: 2px 10px; }
  @media print { div { display: none; } }`;

function send(answer?: Label): Promise<boolean> {
  return browser.runtime.sendMessage({ banner: { answer } } satisfies BannerRequest);
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function showBanner(): void {
  const host = element("aside");
  const question = element("span", t("bannerQuestion"));
  const buttons = (["spam", "ham"] as const).map((label) => {
    const button = element("button", t(label === "spam" ? "spam" : "notSpam"));
    button.onclick = () =>
      send(label).then(
        () => host.remove(),
        ({ message }: Error) => question.replaceChildren(message),
      );
    return button;
  });
  host.id = "thresher-banner";
  host.setAttribute("aria-label", t("name"));
  // The shadow keeps the message's own styles off the banner.
  host.attachShadow({ mode: "open" }).append(element("style", STYLE), element("div", question, ...buttons));
  document.body.prepend(host);
}

void send().then((isUnsure) => isUnsure && showBanner());
