import { writeFileSync } from "node:fs";
import { join } from "node:path";

const QUIET_AND_OFFLINE = {
  "app.update.enabled": false,
  "browser.region.network.url": "",
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.update.enabled": false,
  // Mozilla's default, which Debian turns off.
  "javascript.options.baselinejit": true,
  "mail.accounthub.enabled": false,
  "mail.biff.play_sound": false,
  "mail.biff.show_alert": false,
  "mail.inappnotifications.enabled": false,
  "mail.provider.suppress_dialog_on_startup": true,
  "mail.rights.version": 1,
  "mail.shell.checkDefaultClient": false,
  "mail.spotlight.firstRunDone": true,
  "mailnews.database.global.indexer.enabled": false,
  "mailnews.start_page.enabled": false,
  "mailnews.start_page_override.mstone": "ignore",
  "mailnews.ui.junk.firstuse": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.manage-offline-status": false,
  "offline.autoDetect": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "termsofuse.bypassNotification": true,
  "toolkit.telemetry.enabled": false,
  "xpinstall.signatures.required": false,
};

export function writePreferences(directory, preferences) {
  const lines = Object.entries({ ...QUIET_AND_OFFLINE, ...preferences }).map(
    ([name, value]) => `user_pref(${JSON.stringify(name)}, ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(directory, "user.js"), lines.join(""));
}

/** Local Folders, with an identity so that Thunderbird does not offer to set up an account. */
export const LOCAL_ACCOUNT = {
  "mail.accountmanager.accounts": "account1",
  "mail.accountmanager.localfoldersserver": "server1",
  "mail.account.account1.server": "server1",
  "mail.account.account1.identities": "id1",
  "mail.identity.id1.useremail": "me@home.example",
  "mail.identity.id1.valid": true,
  "mail.server.server1.type": "none",
  "mail.server.server1.hostname": "Local Folders",
  "mail.server.server1.name": "Local Folders",
  "mail.server.server1.userName": "nobody",
};
