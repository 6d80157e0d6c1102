import browser from "webextension-polyfill";

/** Shows one of Thresher's pages, in the tab that they already have if there is one. */
export async function showPage(hash: string): Promise<void> {
  const [view] = browser.extension.getViews({ type: "tab" }) as (Window & { browser: typeof browser })[];
  const tab = await view?.browser.tabs.getCurrent();
  if (!view || tab?.id === undefined)
    return void (await browser.tabs.create({ url: `options.html#${hash}` }));
  view.location.hash = hash;
  await browser.tabs.update(tab.id, { active: true });
  await browser.windows.update(tab.windowId as number, { focused: true });
}
