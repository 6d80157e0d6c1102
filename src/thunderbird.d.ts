declare module "webextension-polyfill" {
  const api: typeof messenger;
  export default api;
}

// The published types describe Manifest V2 in Thunderbird 127. These are the newer forms that Thresher uses.
declare namespace messenger.mailTabs {
  interface MailTab {
    tabId: number;
  }
  interface MailTabProperties {
    displayedFolderId?: string;
  }
}

declare namespace messenger.messages {
  function move(messageIds: number[], folderId: string, options: { isUserAction: boolean }): Promise<void>;
}

declare namespace messenger.menus {
  interface OnClickData {
    selectedFolders?: folders.MailFolder[];
  }
}

declare namespace messenger.messageDisplay {
  function getDisplayedMessages(tabId?: number): Promise<messages.MessageList>;
}

declare namespace messenger.alarms {
  function create(
    name: string,
    schedule: { delayInMinutes: number; periodInMinutes?: number },
  ): Promise<void>;
  function get(name: string): Promise<unknown>;
  const onAlarm: WebExtEvent<(alarm: { name: string }) => void>;
}

declare namespace messenger.addressBooks.contacts {
  const onCreated: WebExtEvent<() => void>;
  const onUpdated: WebExtEvent<() => void>;
  const onDeleted: WebExtEvent<() => void>;
}

declare namespace messenger.contacts {
  interface ContactNode {
    vCard: string;
  }
}

declare namespace messenger.scripting.messageDisplay {
  function getRegisteredScripts(): Promise<unknown[]>;
  function registerScripts(scripts: { id: string; js: string[] }[]): Promise<void>;
}
