export const { MailServices } = ChromeUtils.importESModule("resource:///modules/MailServices.sys.mjs");
export const main = Services.wm.getMostRecentWindow("mail:3pane");
export const tabmail = main.document.getElementById("tabmail");
export const sleep = (ms) => new Promise((resolve) => main.setTimeout(resolve, ms));

export async function until(find, what, timeoutMs = 20_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const found = await find();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(20);
  }
}
