import { html, multipart, plain, tokensOf } from "../support/reading.ts";

const disguisesIn = (tokens) => tokens.filter((token) => token.startsWith("disguise:"));

test.each([
  ["invisible characters", "cheap pi\u200bl\u00adls", "pills", "invisible-character"],
  ["Cyrillic letters", "cheap vі\u0430gr\u0430", "viagra", "look-alike"],
  ["Greek capitals", "get M\u039f\u039d\u0395Y", "money", "look-alike"],
  ["a whole word of look-alikes", "send \u0441\u0430\u0455\u04bb today", "cash", "look-alike"],
  ["mathematical letters", "𝐟𝐫𝐞𝐞 gift", "free", "look-alike"],
  ["Latin letters in Russian", "большая \u0063кидк\u0061", "скидка", "look-alike"],
])("reads a word disguised with %s, and notes the disguise", async (_, text, word, disguise) => {
  const tokens = await tokensOf(plain(text));
  expect(tokens).toContain(word);
  expect(disguisesIn(tokens)).toEqual([`disguise:${disguise}`]);
});

test.each([
  ["Russian", "Это хорошая опера, сахар и соус на Linux", ["опера", "сахар", "соус", "linux"]],
  ["Czech", "Příliš žluťoučký kůň", ["příliš", "žluťoučký", "kůň"]],
  ["Greek", "Καλημέρα, το νερό", ["καλημέρα", "νερό"]],
  ["Turkish", "ılık ışık", ["ılık", "ışık"]],
  ["Hindi", "नमस्ते दुनिया", ["नमस्ते", "दुनिया"]],
])("leaves honest %s as it is", async (_, text, words) => {
  const tokens = await tokensOf(plain(text));
  expect(tokens).toEqual(expect.arrayContaining(words));
  expect(disguisesIn(tokens)).toEqual([]);
});

test.each([
  ["Chinese", "请查收发票谢谢", "代开发票优惠", "发票"],
  ["Japanese", "明日の会議です", "会議室はどこ", "会議"],
  ["Thai", "โปรโมชั่นพิเศษ", "ราคาพิเศษวันนี้", "เศ"],
])("finds the word that two %s sentences share", async (_, one, other, shared) => {
  expect(await tokensOf(plain(one))).toContain(shared);
  expect(await tokensOf(plain(other))).toContain(shared);
});

test("header, link, attachment and hidden tokens carry their context", async () => {
  const tokens = await tokensOf(
    `From: Shop <sales@shop.example>\nSubject: Offer\n${multipart("mixed", [
      html('<a href="https://www.pay.example/x">here</a><p hidden>padding</p>'),
      'Content-Type: application/zip; name="invoice.zip"\n\nx',
    ])}`,
  );
  expect(tokens).toEqual(
    expect.arrayContaining([
      "from:shop.example",
      "subject:offer",
      "link:pay.example",
      "attachment:zip",
      "hidden:padding",
    ]),
  );
  expect(tokens).not.toContain("padding");
});

test("Thunderbird's folder headers give no tokens", async () => {
  const message = `Subject: Hi\n${plain("hello")}`;
  expect(await tokensOf(`X-Mozilla-Status: 0001\nX-Mozilla-Keys: junk\n${message}`)).toEqual(
    await tokensOf(message),
  );
});
