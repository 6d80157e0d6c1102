import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import { bytesOf } from "../../src/mail/bytes.ts";
import { readHtml } from "../../src/mail/html/read-html.ts";

test("the kernel finds the same text in any markup as an HTML library does", () => {
  const pieces =
    `<p <div <b <td <tr <table <a <br <textarea </p> </div> </b> </td> </textarea> <!-- --> --!> <! <? > /> = " '
    x y é &amp; &lt`.split(/\s+/);
  const markup = fc.array(fc.constantFrom(...pieces, " ", ">"), { maxLength: 25, size: "max" });
  const letters = (text) => text.replace(/\s/g, "");
  const property = fc.property(markup, (all) => {
    // The library departs from the standard in end tags with attributes, and in markup that is left open.
    const html = `${all.join("")}"'>"'>--></textarea>`;
    expect(letters(readHtml(html).text)).toBe(letters(DomUtils.textContent(parseDocument(html))));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  ["an entity in the style", '<p style="&#100;isplay:&#110;one">secret</p>'],
  [
    "a semicolon in a string",
    `<p style="content:';display:block';display:none;x:';display:block'">secret</p>`,
  ],
  ["a quote in a bare address", `<p style="x:url(a'b);display:none">secret</p>`],
  ["a sheet in a comment's marks", "<style><!-- p { display: none } --></style><p>secret</p>"],
  ["a rule after an import", "<style>@import url(a;b); p { display: none }</style><p>secret</p>"],
  ["a declaration after a nested rule", "<style>p { b { color: red } display: none }</style><p>secret</p>"],
  ["a sheet that is never closed", "<style>p { display: none</style><p>secret</p>"],
  ["a class in another case", '<style>.A { display: none }</style><p class="a">secret</p>'],
  ["a missing class in a negation", "<style>p:not(.none) { display: none }</style><p>secret</p>"],
  ["a dot in an attribute", '<style>[title=".a"] { display: none }</style><p title=".a">secret</p>'],
  ["an empty neighbour", "<style>b:empty + p { display: none }</style><b></b><p>secret</p>"],
  ["the first of two attributes", '<p style="display:none" style="display:block">secret</p>'],
])("text is hidden by %s", (_, markup) => {
  expect(readHtml(`${markup}shown`)).toMatchObject({ text: "shown", hidden: "secret" });
});

test("one page's styles and open tags do not reach the next", () => {
  readHtml("<style>p { display: none }</style><form><div hidden><p>secret");
  expect(readHtml("<form action=https://a.example><p>shown</div>")).toMatchObject({
    text: "shown",
    links: [{ target: "https://a.example/" }],
  });
});

test("a long binary string gives its bytes", () => {
  const bytes = Buffer.alloc(600_001, "00ff80417f", "hex");
  expect(bytes.equals(bytesOf(bytes.toString("latin1")))).toBe(true);
});
