import fc from "fast-check";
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

const styled = (css, markup) => readHtml(`<style>${css}</style>${markup}`);

test.each([
  ["a child", "div > p { display: none }", "<div><p>secret</p></div><p>shown</p>"],
  ["the next sibling", "hr + p { display: none }", "<hr> <p>secret</p><p>shown</p>"],
  ["a later sibling", "hr ~ i { display: none }", "<i>shown</i><hr><b></b><i>secret</i>"],
  ["a place", "p:last-child { display: none }", "<p>shown</p><p>secret</p>"],
  ["a negation", "p:not(.a) { display: none }", '<p class="a">shown</p><p>secret</p>'],
  ["a descendant's presence", "p:has(br) { display: none }", "<p>shown</p><p>secret<br></p>"],
  ["an attribute", '[title^="x"] { display: none }', '<p title="xy">secret</p>shown'],
  ["an escaped class", ".a\\:b { display: none }", '<p class="a:b">secret</p>shown'],
  ["an implied element", "body tbody td { display: none }", "<table><tr><td>secret</table>shown"],
  ["specificity", "#a { display: none } p.b { display: block }", '<p id="a" class="b">secret</p>shown'],
  ["order", ".b { display: block } .a { display: none }", '<p class="a b">secret</p>shown'],
  ["importance", "p { display: none !important }", '<p style="display:block">secret</p>shown'],
  ["a list with a pseudo-element", "a::before, p { display: none }", "<p>secret</p><a>shown</a>"],
  ["a query for screens", "@media screen and (min-width: 1px) { p { display: none } }", "<p>secret</p>shown"],
  ["a layer", "@layer a { p { display: none } }", "<p>secret</p>shown"],
  ["a variable", ":root { --a: none } p { display: var(--a) }", "<p>secret</p>shown"],
])("a style sheet hides text by %s", (_, css, markup) => {
  expect(styled(css, markup)).toMatchObject({ text: "shown", hidden: "secret" });
});

test.each([
  "font: 0/0 a",
  "font: italic 700 1px/2 Arial, serif",
  "font-size: calc(1em - 16px)",
  "font-size: min(1px, 1vw)",
  "font-size: 0.001in",
  "font-size: 0; font-size: nonsense",
  "display: table-column-group",
  "display: none; display: nonsense",
  "display: /* x */ none",
  "d\\69splay: \\6e one",
  "display: var(--missing, none)",
  "opacity: 1%",
  "color: rgb(255 255 255)",
  "color: #123; background: none repeat #123",
  "transform: scale(0)",
  "position: absolute; clip: rect(0, 0, 0, 0)",
  "clip-path: inset(100%)",
  "text-indent: -100em",
])("%s hides text", (style) => {
  expect(readHtml(`<p style="${style}">secret</p>shown`)).toMatchObject({ text: "shown", hidden: "secret" });
});

test.each([
  ["a rule for hovering", "p:hover { display: none }", "<p>shown</p>"],
  ["a rule for a pseudo-element", "p::after { display: none }", "<p>shown</p>"],
  ["a selector that browsers lack", "p:contains(shown) { display: none }", "<p>shown</p>"],
  ["a rule for print", "@media print { p { display: none } }", "<p>shown</p>"],
  ["a rule for dark mode", "@media (prefers-color-scheme: dark) { p { color: white } }", "<p>shown</p>"],
  [
    "a rule that a wide screen lifts",
    "p { display: none } @media (min-width: 30em) { p { display: block } }",
    "<p>shown</p>",
  ],
  ["a rule that the attribute outranks", "p { display: none }", '<p style="display:block">shown</p>'],
  [
    "a font shorthand under a size of 0",
    "div { font-size: 0 } p { font: 14px Arial }",
    "<div><p>shown</p></div>",
  ],
  ["a font tag under a size of 0", "div { font-size: 0 }", '<div><font size="2">shown</font></div>'],
  ["a background in a shorthand", "p { color: white; background: navy no-repeat }", "<p>shown</p>"],
  [
    "a background cut to the letters",
    "p { color: transparent; background: red; background-clip: text }",
    "<p>shown</p>",
  ],
  ["a height on an inline element", "b { height: 0; overflow: hidden }", "<b>shown</b>"],
  ["an offset with no position", "p { left: -9999px }", "<p>shown</p>"],
  [
    "a style sheet that is not in force",
    "",
    '<template><style>p { display: none }</style></template><style type="x">p { display: none }</style><p>shown</p>',
  ],
  ["an attribute that the tag ignores", "", '<p color="white">shown</p>'],
])("text is seen despite %s", (_, css, markup) => {
  expect(styled(css, markup)).toMatchObject({ text: "shown", hidden: "" });
});

test.each([
  ['<bdo dir="rtl">dr<b>owss</b>ap</bdo> now', "password now"],
  ['<p dir="rtl">plain words</p>', "plain words"],
  ['<bdo dir="rtl">שלום</bdo>', "שלום"],
])("reads %s in the order shown", (markup, text) => {
  expect(readHtml(markup).text).toBe(text);
});

test("selectors that would take for ever are given up, and that is evidence", () => {
  const { text, markup } = styled(
    `${"b ~ ".repeat(12)}i { display: none }`.replace("b", "u"),
    `${"<b></b>".repeat(200)}<i>shown</i>`,
  );
  expect([text, markup[0]]).toEqual(["shown", "oversize"]);
});

test("any style leaves the text either shown or hidden", () => {
  const pieces =
    "{ } ( ) ; : , \\ /* */ ! important p .a #b > ~ :not( :has( :nth-child( @media @layer font font-size color background opacity calc( var( --a 0 1e999 px em - * / none url(".split(
      " ",
    );
  const css = fc
    .array(fc.constantFrom(...pieces, " "), { maxLength: 30, size: "max" })
    .map((all) => all.join(""));
  const property = fc.property(css, css, css, (sheet, style, value) => {
    const { text, hidden } = styled(sheet, `<p class="a" style="font-size:${value};${style}">word</p>`);
    expect(text + hidden).toBe("word");
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
