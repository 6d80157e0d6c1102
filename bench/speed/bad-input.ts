import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PADDINGS, PITCH } from "../../test/support/padded-mail.ts";
import { printTable, type Row } from "../report.ts";
import { install, JIT_MODES, timeRequest, withScene } from "./stage.ts";

const PADDED_BYTES = 30_000_000;
const HARDEST = [
  "one line",
  "empty lines",
  "invisible characters",
  "comments in base64",
  "unclosed tags",
  "nested parts",
  "a picture",
] as const;
const ADD_FILE = `async (folder, path) => {
  const bytes = await IOUtils.read(path);
  const pieces = [];
  for (let at = 0; at < bytes.length; at += 32768) pieces.push(String.fromCharCode.apply(null, bytes.subarray(at, at + 32768)));
  await commands.addLocalMail(folder, [pieces.join("")], true);
}`;
const HEAP_MEGABYTES = 256;

export function reportBadInput(): void {
  const rows = Object.entries(PADDINGS).map(([kind, make]) => {
    const { status, stdout } = spawnSync(
      process.execPath,
      [`--max-old-space-size=${HEAP_MEGABYTES}`, "--import=tsx", "bench/speed/read-padded.ts"],
      { input: make(PADDED_BYTES), encoding: "utf8" },
    );
    if (status !== 0) return [kind, "failed", "no"];
    const { ms, found } = JSON.parse(stdout);
    return [kind, Math.round(ms), found ? "yes" : "no"];
  });
  printTable(`${PADDED_BYTES / 1e6} MB of padding, in Node with a ${HEAP_MEGABYTES} MB heap`, [
    ["padding", "ms", "text found"],
    ...rows,
  ]);
}

/** The add-on's whole path, with the JIT off. */
export async function reportBadInputInThunderbird(): Promise<void> {
  const rows = await withScene(JIT_MODES["JIT off"], async (scene) => {
    await install(scene);
    await scene.do.createFolder("nobody/Padded");
    const measured: Row[] = [];
    for (const kind of HARDEST) {
      const path = join(scene.thunderbird.profile, "padded.eml");
      writeFileSync(path, `Subject: ${kind}\n${PADDINGS[kind](PADDED_BYTES)}`);
      await scene.thunderbird.run(ADD_FILE, "nobody/Padded", path);
      const id = await scene.idOf({ subject: kind });
      const { ms } = await timeRequest(scene, "describeMessage", id);
      // Once it is an example, its text can be looked at.
      await scene.ask("answer", [id], "ham");
      const [{ excerpt }] = (await scene.ask("getExamples", kind, 1)).items;
      measured.push([kind, Math.round(ms), excerpt.text.includes(PITCH) ? "yes" : "no"]);
    }
    return measured;
  });
  printTable("The same in Thunderbird, JIT off", [["padding", "ms", "text found"], ...rows]);
}
