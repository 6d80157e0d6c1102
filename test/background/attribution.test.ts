import { Attribution } from "../../src/background/thunderbird/attribution.ts";

const INBOX = { id: "inbox", role: "inbox" };
const JUNK = { id: "junk", role: "junk" };
const fresh = (changes = {}) => ({
  id: 1,
  headerKey: 7,
  folder: INBOX,
  isNew: true,
  isRead: false,
  isMarkedSpam: true,
  ...changes,
});

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

async function whoMarked(attribution, message, meanwhile = () => {}) {
  const actor = attribution.whoMarked(message, true, 1000);
  await jest.advanceTimersByTimeAsync(300);
  meanwhile();
  await jest.advanceTimersByTimeAsync(1000);
  return actor;
}

test.each([
  ["user", "read mail", fresh({ isRead: true }), true, false],
  ["user", "judged mail that then turns read or leaves", fresh(), true, true],
  ["user", "old mail that stays unread", fresh({ isNew: false }), false, false],
  ["built-in", "judged mail that stays new", fresh(), true, false],
  ["built-in", "mail not yet judged, even if it then turns read", fresh(), false, true],
])("it is the %s who marks %s", async (actor, _, message, isKnown, hasSequel) => {
  const attribution = new Attribution(async () => isKnown);
  expect(await whoMarked(attribution, message, () => hasSequel && attribution.noteSequel(1))).toBe(actor);
});

test("Thresher's own mark is known once", async () => {
  const attribution = new Attribution(async () => true);
  const message = fresh({ isRead: true });
  attribution.noteOwnMark(message, true);
  expect([await whoMarked(attribution, message), await whoMarked(attribution, message)]).toEqual([
    "thresher",
    "user",
  ]);
});

test("a move to Spam is the built-in filter's only just after its mark, and a mark from a phone never is", async () => {
  const attribution = new Attribution(async () => false);
  const [first, second] = [
    fresh({ isMarkedSpam: false }),
    fresh({ id: 2, headerKey: 8, isMarkedSpam: false }),
  ];
  for (const message of [first, second]) await attribution.whoMarked(message, true, 1000);
  attribution.noteMove(first, true);
  await jest.advanceTimersByTimeAsync(5000);
  attribution.noteMove(second, true);
  const inJunk = [7, 8, 9].map((headerKey) => attribution.hasBuiltInMark(fresh({ headerKey, folder: JUNK })));
  expect(inJunk).toEqual([true, false, false]);
});
