// Import this first. It stands in for Thunderbird's API with the English texts, and a test adds what else it calls.

import { messagesFile, readLocales } from "../../scripts/locales.ts";

const messages = JSON.parse(messagesFile(readLocales().get("en")));

const browser = {
  runtime: { id: "thresher" },
  i18n: {
    getUILanguage: () => "en-GB",
    getMessage: (key, values) =>
      messages[key]?.message.replace(/\$(\d)/g, (_, place) => values[place - 1]) ?? "",
  },
};
Object.assign(globalThis, { browser, chrome: browser });
