declare module "webextension-polyfill" {
  const api: typeof messenger;
  export default api;
}

// The published types describe Manifest V2 in Thunderbird 127. These are the V3 forms that Thresher uses.
declare namespace messenger.mailTabs {
  interface MailTab {
    tabId: number;
  }
  interface MailTabProperties {
    displayedFolderId?: string;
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
  const onAlarm: WebExtEvent<(alarm: { name: string }) => void>;
}
