// Runs inside each displayed message, and puts a warning or a question above those that Thresher has doubts about.

import browser from "webextension-polyfill";
import type { Label } from "../classifier/method.ts";
import { language, t } from "../i18n.ts";
import type { Banner, BannerRequest } from "../message-protocol.ts";
import { warningText } from "../ui/warning-text.ts";

// What is important inside a shadow outranks the message's own styles, which could otherwise hide the banner.
const STYLE = `
  :host { all: initial !important; display: block !important; visibility: visible !important;
          position: relative !important; z-index: 2147483647 !important; }
  :host::before, :host::after { content: none !important; }
  div { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; margin-bottom: 8px; padding: 4px 10px;
        border-radius: 4px; font: message-box; font-size: 13px; color: #451a03; background: #fde9b8; }
  div.warning { padding: 8px 10px; color: #450a0a; background: #fecaca; }
  menu { display: flex; flex-wrap: wrap; gap: 4px 8px; margin: 0; padding: 0; }
  span { flex: 1 1 240px; overflow-wrap: anywhere; }
  p { margin: 2px 0 0; }
  button { font: inherit; color: #18181b; background: white; border: 1px solid currentColor; border-radius: 4px; padding: 2px 10px; }
  @media print { div { display: none; } }`;

function send(answer?: Label): Promise<Banner | undefined> {
  return browser.runtime.sendMessage({ banner: { answer } } satisfies BannerRequest);
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function showBanner({ warnings }: Banner): void {
  const host = element("aside");
  const warns = warnings.length > 0;
  const text = warns
    ? element(
        "span",
        element("strong", t("warningTitle")),
        ...warnings.map((warning) => element("p", warningText(warning))),
      )
    : element("span", t("bannerQuestion"));
  const buttons = (["spam", "ham"] as const).map((label) => {
    const button = element("button", t(label === "spam" ? "spam" : warns ? "reallyThem" : "notSpam"));
    button.onclick = () =>
      send(label).then(
        () => host.remove(),
        ({ message }: Error) => text.replaceChildren(message),
      );
    return button;
  });
  const bar = element("div", text, element("menu", ...buttons));
  bar.classList.toggle("warning", warns);
  host.lang = language();
  host.id = "thresher-banner";
  host.setAttribute("aria-label", t("name"));
  host.attachShadow({ mode: "open" }).append(element("style", STYLE), bar);
  document.body.prepend(host);
  // The user has answered in the popup, by a menu item or by a shortcut.
  browser.runtime.onMessage.addListener(() => void host.remove());
}

void send().then((banner) => banner && showBanner(banner));
