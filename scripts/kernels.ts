import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const KERNELS = ["reading", "tokens", "learning"];
const OPTIONS = "-O3 --runtime stub --noAssert --uncheckedBehavior always --use abort=".split(" ");

/** Compiles each kernel to WebAssembly, as base64 in a JSON file, which every bundler and test runner can import. */
export async function buildKernels(): Promise<void> {
  mkdirSync("src/kernel/built", { recursive: true });
  for (const name of KERNELS) {
    const { error, stderr } = await asc.main([`src/kernel/${name}/index.ts`, "-o", "out", ...OPTIONS], {
      writeFile: (_, bytes) =>
        writeFileSync(`src/kernel/built/${name}.json`, JSON.stringify(Buffer.from(bytes).toString("base64"))),
    });
    if (error) throw new Error(String(stderr));
  }
}
