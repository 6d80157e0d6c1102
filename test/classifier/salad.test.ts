import { TokensKernel } from "../../src/classifier/default/tokens-kernel.ts";
import { several } from "../support/sample-mail.ts";

function withoutSalad(text) {
  const kernel = TokensKernel.cleared();
  return kernel.receive(kernel.exports.withoutSalad(kernel.send(text)));
}

const PITCH = "Act now, and the prize is yours to keep. It is free.";

function salad(count: number, letters = "bakedlimos"): string {
  const wordFor = (number: number): string =>
    [...String(1000 + number)].map((digit) => letters[Number(digit)]).join("");
  return several(count, wordFor).join(" ");
}

test.each([
  ["before", `${salad(500)}\n${PITCH}`],
  ["after", `${PITCH}\n${salad(500)}`],
  ["around", `${salad(40)}\n${PITCH}\n${salad(40, "бакедлимос")} `],
])("random words %s a text are not read", (_, text) => {
  expect(withoutSalad(text)).toBe(PITCH);
});

test.each([
  ["a few keywords", `${PITCH} ${salad(20)}`],
  ["nothing but a list", salad(100)],
  ["a list with commas", `${PITCH} ${salad(100).replaceAll(" ", ", ")}`],
  ["code", `${PITCH} ${salad(100).replaceAll(" ", "();\n")}`],
  [
    "prose of long words",
    "Kokouksen pöytäkirja lähetetään kaikille osallistujille huomenna aamulla ".repeat(20),
  ],
  ["another script", `${PITCH} ${salad(100, "கஙசஞடணதநபம")}`],
])("%s stays whole", (_, text) => {
  expect(withoutSalad(text)).toBe(text);
});
