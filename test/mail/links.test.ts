import { MAX_LINKS } from "../../src/mail/limits.ts";
import { html, read, tokensOf } from "../support/reading.ts";
import { several } from "../support/sample-mail.ts";

const link = (target, text = "here") => `<a href="${target}">${text}</a>`;
const sitesIn = async (markup) => (await tokensOf(html(markup))).filter((token) => token.startsWith("link:"));

test.each([
  ["a long user name", `https://bank.example${"-x".repeat(200)}@far.example/`],
  ["a long subdomain", `https://${"bank.example.".repeat(15)}far.example/`],
  ["a backslash", "https://far.example\\@bank.example/"],
  ["escapes and line breaks", "HTTPS://f%61r.exa\nmple"],
  ["no scheme", "//far.example/a"],
])("finds a link's site despite %s", async (_, target) => {
  expect(await sitesIn(link(target))).toEqual(["link:far.example"]);
});

test.each([
  ["a query", "https://gate.example/url?q=https://far.example/a&b=c"],
  ["a long query", `https://gate.example/?a=${"x".repeat(300)}&url=https%3A%2F%2Ffar.example%2Fa`],
  ["a path", "https://gate.example/L0/https:%2F%2Ffar.example%2Fa"],
  ["dashes for escapes", "https://gate.example/v2/url?u=https-3A__far.example_a&d=1"],
  [
    "another wrapper",
    "https://gate.example/?url=https%3A%2F%2Fmid.example%2F%3Fu%3Dhttps%253A%252F%252Ffar.example%252Fa",
  ],
])("finds the destination wrapped in %s", async (_, target) => {
  expect((await read(html(link(target)))).links[0].wrapped).toBe("https://far.example/a");
});

test.each([
  ["pictures", (index) => `<img src="https://pictures${index}.example/a.png">`],
  ["links to one site", (index) => link(`https://shop.example/${index}`)],
  ["links that nobody sees", (index) => `<a hidden href="https://site${index}.example/">a</a>`],
])("a link is not crowded out by %s", async (_, filler) => {
  const markup = several(2 * MAX_LINKS, filler).join("") + link("https://far.example/");
  expect(await sitesIn(markup)).toContain("link:far.example");
  expect((await read(html(markup))).links).toHaveLength(MAX_LINKS);
});

test("each customer of a shared host is a site, and numbers in any base are one", async () => {
  const targets = ["https://one.github.io/", "https://www.two.github.io/", "http://0xc0.0.2.1/"];
  expect(await sitesIn(targets.map((target) => link(target)).join(""))).toEqual([
    "link:one.github.io",
    "link:two.github.io",
    "link:numeric address",
  ]);
});
