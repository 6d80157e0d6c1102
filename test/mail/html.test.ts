import { readHtml } from "../../src/mail/html/read-html.ts";

test.each([
  ["a comment", "ca<!-- x -->sh", "cash", ["comment"]],
  ["an unknown tag", "ca<xyz>sh", "ca sh", ["unknown-tag"]],
  ["an entity", "c&#97;s&#x68;", "cash", ["entity"]],
  ["a hidden span", 'ca<span style="display:none">zz</span>sh', "cash", ["hidden-text"]],
  ["an inline tag", "ca<b>sh</b>", "cash", []],
  ["an honest entity", "caf&eacute;&#160;&#8364;", "café €", []],
  ["a comment between words", "cash <!-- x -->now", "cash now", []],
  ["a block tag", "cash<br>now", "cash\nnow", []],
])("reads a word with %s", (_, markup, text, disguises) => {
  expect(readHtml(markup)).toMatchObject({ text, disguises });
});

test.each([
  '<div style="DISPLAY: none !important"><p>secret</p></div>',
  '<span style="visibility:hidden">secret</span>',
  '<span style="font-size:0px">secret</span>',
  '<span style="font-size:1px"><i style="font-size:2em">secret</i></span>',
  '<span style="opacity:0">secret</span>',
  "<p hidden>secret</p>",
  '<font color="#FEFEFE">secret</font>',
  '<table bgcolor="black"><tr><td><font color="000000">secret</font></table>',
  '<div style="max-height:0;overflow:hidden">secret</div>',
  '<div style="position:absolute;left:-9999px">secret</div>',
  '<p class="a b">secret</p><style>/* c */ p.b, .z { display: none }</style>',
])("keeps hidden text apart: %s", (markup) => {
  expect(readHtml(`<p>shown</p>${markup}`)).toMatchObject({ text: "shown", hidden: "secret" });
});

test.each([
  '<td bgcolor="navy"><font color="white">shown</font></td>',
  '<div style="background:url(a.png);color:#fff">shown</div>',
  '<div style="font-size:0"><p style="font-size:14px">shown</p></div>',
  '<style>@media (max-width: 600px) { .wide { display: none } }</style><p class="wide">shown</p>',
  '<div style="color:white"><a href="https://a.example">shown</a></div>',
  "<head><title>title</title><script>code()</script></head>shown",
  `${"<b>".repeat(200_000)}shown`,
  "shown<!-- never closed",
])("shows what a person would see: case %#", (markup) => {
  expect(readHtml(markup)).toMatchObject({ text: "shown", hidden: "" });
});

test("pairs each link with its text", () => {
  expect(readHtml('<a href=" https://a.example/?x=1&amp;y=2">My <b>bank</b></a> after').links).toEqual([
    { target: "https://a.example/?x=1&y=2", text: "My bank" },
  ]);
});
