import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describeContract } from "../background/support/contract.ts";
import { ACCOUNT_TYPES } from "../background/support/fake-account.ts";
import { Dovecot } from "./support/dovecot.ts";
import { Exchange } from "./support/exchange.ts";
import { Gmail } from "./support/gmail.ts";
import { Scene } from "./support/scene.ts";

const SERVERS = { imap: Dovecot, gmail: Gmail, exchange: Exchange, local: Dovecot };

function buildProbe(directory) {
  const files = unzipSync(readFileSync("dist/thresher.xpi"));
  const page = buildSync({ entryPoints: ["test/e2e/support/mailbox-page.ts"], bundle: true, write: false });
  files["options.js"] = page.outputFiles[0].contents;
  files["head-start.js"] = strToU8("");
  files["background.js"] = strToU8("browser.runtime.openOptionsPage();");
  writeFileSync(join(directory, "probe.xpi"), zipSync(files));
  return join(directory, "probe.xpi");
}

async function realRig(type) {
  const scene = new Scene();
  const isLocal = type === "local";
  const preferences = { "mail.server.default.autosync_offline_stores": false };
  await scene.start({ server: await SERVERS[type].start(), preferences });
  const { server, thunderbird } = scene;
  await scene.addAccount("ann", isLocal ? "pop3" : undefined);
  if (isLocal) await scene.do.createFolder("ann/Junk", "Junk");
  await thunderbird.install(buildProbe(thunderbird.profile));
  await scene.do.openOptions();

  const relay = (name, values) => (window.wrappedJSObject ?? window).call(name, values);
  const call = async (name, ...values) =>
    JSON.parse(await thunderbird.inPage("options.html", relay, name, JSON.stringify(values))).result;
  scene.untilAddOnIsIdle = () => call("untilIdle");
  const path = (role) => `ann/${server.names[role]}`;
  const subjects = (samples) => samples.map(({ subject }) => subject);
  return {
    accountId: "account2",
    mailbox: new Proxy(
      {},
      { get: (_, name) => (name === "then" ? undefined : (...values) => call(name, ...values)) },
    ),
    takeEvents: () => scene.idle().then(() => call("takeEvents")),
    deliver: (role, samples, { isRead }) =>
      isLocal
        ? scene.do.addLocalMail(
            path(role),
            samples.map(({ raw }) => raw),
            isRead,
          )
        : server.deliver("ann", server.names[role], samples, isRead ? ["\\Seen"] : []),
    async sync(...roles) {
      for (const role of isLocal ? [] : roles) await scene.do.sync(path(role));
    },
    async drag(samples, from, to) {
      await scene.do.display(path(from));
      await scene.do.drag(path(from), subjects(samples), path(to));
      await scene.do.untilThunderbirdIsIdle();
    },
    undo: () => scene.do.undo().then(() => scene.do.untilThunderbirdIsIdle()),
    click: (label, samples, from) =>
      scene.do.command(
        label === "spam" ? "cmd_markAsJunk" : "cmd_markAsNotJunk",
        path(from),
        subjects(samples),
      ),
    moveOnPhone: (samples, _, to) => server.move("ann", samples[0], server.names[to]),
    async readSlowly(messages) {
      server.latencyMs = 200;
      return call("readAll", messages).finally(() => Object.assign(server, { latencyMs: 0 }));
    },
    repair: (role) => scene.do.repairFolder(path(role)),
    disconnect: () => scene.do.closeConnections("ann").then(() => scene.do.untilThunderbirdIsIdle()),
    stop: () => scene.stop(),
  };
}

describe.each(ACCOUNT_TYPES)("Thunderbird's mailbox of type %s", (type) =>
  describeContract(type, () => realRig(type)),
);
