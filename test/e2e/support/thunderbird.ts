import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { Marionette } from "./marionette.ts";
import { freePort } from "./net.ts";
import { LOCAL_ACCOUNT, writePreferences } from "./profile.ts";

const CHROME_SCRIPT = buildSync({
  entryPoints: ["test/e2e/support/chrome/index.js"],
  bundle: true,
  globalName: "helpers",
  write: false,
}).outputFiles[0].text;

/** In scope for the code given to `run`. */
const HELPERS = "addOn, commands, folderAt, headerIn, MailServices, main, serverOf, sleep, tabmail, until";

/** A real Thunderbird on a throwaway profile. */
export class Thunderbird {
  /** The commands of chrome/, as in `thunderbird.do.getMail("ann")`. */
  do = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...values) =>
          this.run(`commands.${name}`, ...values),
    },
  );

  static async start({ headless = true, preferences = {} } = {}) {
    const thunderbird = new Thunderbird();
    Object.assign(thunderbird, {
      headless,
      preferences,
      profile: mkdtempSync(join(tmpdir(), "thresher-profile-")),
    });
    await thunderbird.launch(LOCAL_ACCOUNT);
    return thunderbird;
  }

  async launch(firstPreferences = {}) {
    const port = await freePort();
    writePreferences(this.profile, { ...firstPreferences, ...this.preferences, "marionette.port": port });
    const flags = ["--no-remote", "--marionette", "--remote-allow-system-access", "--profile", this.profile];
    const isolation = { MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
    const home = this.headless ? { HOME: this.profile } : {};
    this.process = spawn(
      process.env.THUNDERBIRD ?? "thunderbird",
      this.headless ? ["--headless", ...flags] : flags,
      {
        env: { ...process.env, ...isolation, ...home },
        stdio: process.env.THUNDERBIRD_LOG ? "inherit" : "ignore",
      },
    );
    this.exited = once(this.process, "exit");
    this.marionette = await Marionette.connect(port);
    await this.do.untilStarted();
  }

  get isRunning() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  /** Calls a function inside Thunderbird, with the helpers of chrome/ in scope. */
  async run(code, ...values) {
    const script = `${CHROME_SCRIPT}\nconst __name = (f) => f;\nconst { ${HELPERS} } = helpers;\nreturn (${code})(...arguments);`;
    return (
      await this.marionette.send("WebDriver:ExecuteScript", { script, args: values, sandbox: "system" })
    ).value;
  }

  /** Calls a function inside one of the add-on's pages. */
  inPage(page, code, ...values) {
    return this.do.inPage(page, String(code), values);
  }

  upgrade(xpi = "dist/thresher.xpi") {
    return this.marionette.send("Addon:Install", { path: resolve(xpi), temporary: false });
  }

  /** Waits for the page that a first install opens. */
  async install(xpi = undefined) {
    await this.upgrade(xpi);
    await this.inPage("options.html", () => true);
  }

  async screenshot(path) {
    const { value } = await this.marionette.send("WebDriver:TakeScreenshot", { full: false });
    writeFileSync(path, Buffer.from(value, "base64"));
  }

  async quit() {
    await this.marionette.send("Marionette:Quit", { flags: ["eForceQuit"] });
    await this.exited;
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  async stop() {
    await this.kill();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
