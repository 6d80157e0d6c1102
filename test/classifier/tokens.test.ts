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

test.each([
  ["X-MS-Exchange-Organization-SCL: 5", ["spam"]],
  ["X-MS-Exchange-Organization-SCL: -1", []],
  ["X-Forefront-Antispam-Report: CIP:192.0.2.1;SCL:5;SFV:SPM;", ["spam"]],
  ["X-Forefront-Antispam-Report: CIP:192.0.2.1;SCL:1;SFV:NSPM;", []],
  ["X-Spamd-Result: default: True [16.00 / 15.00]", ["spam"]],
  ["X-Spamd-Result: default: False [1.00 / 15.00]", []],
  ["X-Rspamd-Action: add header", ["spam"]],
  ["X-Rspamd-Action: no action", []],
  ["X-Spam-Flag: YES", ["spam"]],
  ["X-Spam-known-sender: yes", []],
  ["X-Spam-Status: No, tests=RCVD_IN_IADB_VOUCHED,RCVD_IN_ZEN_BLOCKED_OPENDNS,URIBL_BLOCKED", []],
  ["X-Spam-Status: No, tests=RCVD_IN_XBL", ["rcvd_in_xbl"]],
  ["Authentication-Results: spf=pass; compauth=fail reason=001", ["compauth=fail"]],
  [`Authentication-Results: mx; spf=pass (${"x".repeat(500)}); dmarc=fail`, ["dmarc=fail"]],
])("reads the accusations in header %#", async (header, accusations) => {
  const tokens = await tokensOf(`${header}\n${plain("hello")}`);
  expect(tokens.filter((token) => token.startsWith("server:"))).toEqual(
    accusations.map((one) => `server:${one}`),
  );
});

test.each(["X-Message-Delivery: Vj0xLjE7RD0y", "X-Apple-MoveToFolder: Junk"])(
  "%s gives no tokens",
  async (header) => {
    expect(await tokensOf(`${header}\n${plain("hello")}`)).toEqual(await tokensOf(plain("hello")));
  },
);

test.each([
  [
    "a direction override",
    plain("your \u202edrowssap\u202c now"),
    ["your password", "disguise:direction-override"],
  ],
  [
    "a file name under an override",
    'Content-Type: application/x; name="a\u202efdp.exe"\n\nx',
    ["attachment:pdf"],
  ],
  ["capitals in any script", plain("СРОЧНО ÉTÉ FREE"), ["style:СРОЧНО", "style:ÉTÉ", "style:FREE"]],
  ["emoji", plain("win🎁now"), ["🎁", "win 🎁"]],
  ["a name with accents", "From: Zoë <zoe@a.example>\n\nx", ["from:name:fits the address"]],
  ["a name that no address could hold", "From: Отдел продаж <sales@a.example>\n\nx", ["from:name:none"]],
  ["the shape of a name without case", "From: 営業部 <sales@a.example>\n\nx", ["from:shape:a <a@a…"]],
])("gives tokens for %s", async (_, message, tokens) => {
  expect(await tokensOf(message)).toEqual(expect.arrayContaining(tokens));
});
