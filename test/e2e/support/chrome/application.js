import { MailServices, until } from "./basics.js";

export const applicationCommands = {
  /** Tabs from the last session come back late. */
  async untilStarted() {
    const { SessionStoreManager } = ChromeUtils.importESModule(
      "resource:///modules/SessionStoreManager.sys.mjs",
    );
    await until(() => SessionStoreManager._restored, "the session");
  },

  addContact(email) {
    const card = Cc["@mozilla.org/addressbook/cardproperty;1"].createInstance(Ci.nsIAbCard);
    card.primaryEmail = email;
    MailServices.ab.getDirectory("jsaddrbook://abook.sqlite").addCard(card);
  },

  /** Call before the install. Thunderbird's own texts change only if it has that language pack. */
  setLanguage(locale) {
    Services.locale.availableLocales = [...new Set([locale, ...Services.locale.availableLocales])];
    Services.locale.requestedLocales = [locale];
  },

  setOffline(offline) {
    Services.io.offline = offline;
  },

  setPreference(name, value) {
    ChromeUtils.importESModule("resource://gre/modules/Preferences.sys.mjs").Preferences.set(name, value);
  },
};
