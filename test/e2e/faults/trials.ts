// With THRESHER_LONG=1 (npm run test:long) the fault tests run at full size.

import { ham, several, spam } from "../../support/sample-mail.ts";
import { eventually, sleep } from "../support/net.ts";

const IS_LONG = process.env.THRESHER_LONG === "1";
export const BURST = IS_LONG ? 5000 : 300;
export const KILLS = IS_LONG ? 5 : 1;
export const RACES = IS_LONG ? 20 : 2;
export const PATIENCE_MS = IS_LONG ? 900_000 : 180_000;
jest.setTimeout(2 * PATIENCE_MS);

let seed = 1;
/** The same moments at every run. */
export function randomMoment(rangeMs) {
  seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
  return sleep((seed / 2 ** 32) * rangeMs);
}

/** Ham and spam by turns. Some share a Message-ID, and some have none. */
export function mixedMail(count) {
  const headersOf = (index) =>
    [{}, {}, {}, { "Message-ID": `<shared${index % 3}@far.example>` }, { "Message-ID": undefined }][
      index % 5
    ];
  return several(count, (index) => ({
    ...(index % 2 ? spam : ham)({ headers: headersOf(index) }),
    folder: index % 2 ? "Junk" : "INBOX",
  }));
}

/** The mail that is not just where it belongs, as `{ subject, places }`. */
export async function misplacedAmong(scene, mail) {
  const places = {};
  for (const { subject, folder } of await scene.server.contents("ann"))
    places[subject] = [...(places[subject] ?? []), folder];
  return mail
    .filter(({ subject, folder }) => String(places[subject]) !== folder)
    .map(({ subject }) => ({ subject, places: places[subject] }));
}

/** Nothing is lost, duplicated, wrongly moved or left unjudged. */
export function expectSorted(scene, mail) {
  return eventually(
    async () => expect((await misplacedAmong(scene, mail)).slice(0, 5)).toEqual([]),
    PATIENCE_MS,
  );
}

export async function killAndRelaunch({ thunderbird }) {
  await thunderbird.kill();
  await thunderbird.launch();
}
