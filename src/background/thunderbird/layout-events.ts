import browser from "webextension-polyfill";
import type { Folders, RawFolder } from "./folders.ts";
import type { MailEvent } from "./port.ts";

/** For changes to accounts, folders and address books. */
export function addLayoutListeners(
  folders: Folders,
  queue: (events: () => Promise<MailEvent[]>) => void,
): void {
  const onLayout = (events: () => Promise<MailEvent[]>): void => {
    folders.forget();
    queue(events);
  };
  const onAdded = (): void => onLayout(async () => [{ type: "foldersAdded" }]);
  const onRenamed = (before: messenger.folders.MailFolder, after: messenger.folders.MailFolder): void =>
    onLayout(async () => {
      const { id, path, accountId = "" } = before as RawFolder;
      return [
        {
          type: "renamed",
          before: { id, path, accountId },
          after: await folders.describe(after as RawFolder),
        },
      ];
    });
  const { contacts, onDeleted } = browser.addressBooks;
  for (const event of [
    contacts.onCreated,
    contacts.onUpdated,
    contacts.onDeleted,
    onDeleted,
    browser.identities.onCreated,
    browser.identities.onUpdated,
  ])
    event.addListener(() => queue(async () => [{ type: "contactsChanged" }]));
  browser.accounts.onCreated.addListener(onAdded);
  browser.folders.onCreated.addListener(onAdded);
  browser.folders.onUpdated.addListener(onAdded);
  browser.folders.onRenamed.addListener(onRenamed);
  browser.folders.onMoved.addListener(onRenamed);
  browser.folders.onDeleted.addListener(() => folders.forget());
  browser.accounts.onUpdated.addListener(() => folders.forget());
  browser.accounts.onDeleted.addListener((accountId) =>
    onLayout(async () => [{ type: "accountRemoved", accountId }]),
  );
}
