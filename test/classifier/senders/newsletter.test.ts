import { isNewsletter, wayOutIn } from "../../../src/classifier/senders/newsletter.ts";
import { read } from "../../support/reading.ts";

const mail = (to, subject = "unsubscribe", body = "unsubscribe") => ({ kind: "mail", to, subject, body });
const page = (url) => ({ kind: "page", url, site: "shop.example" });

test.each([
  ["<mailto:out@shop.example>, <https://shop.example/out?a=1,2>", page("https://shop.example/out?a=1,2")],
  ["<http://shop.example/out>, <MAILTO:out@shop.example>", mail("out@shop.example")],
  ["(Use this) <http://m.shop.example/o\r\n ut>", page("http://m.shop.example/out")],
  [
    "<mailto:out+7%3Dx@shop.example?subject=Leave%20a+b&body=7>",
    mail("out+7=x@shop.example", "Leave a+b", "7"),
  ],
  ["<mailto:out@shop.example?to=a@far.example&bcc=b@far.example&attach=/secret>", mail("out@shop.example")],
  ["<mailto:out@shop.example?subject=a%0D%0ABcc:b>", mail("out@shop.example", "a Bcc:b")],
  ["<javascript:alert(1)>, <https://shop.example/>", page("https://shop.example/")],
])("finds the way out in %j", (header, wayOut) => {
  expect(wayOutIn(header)).toEqual(wayOut);
});

test.each([
  "",
  "<https://shop.example/cut-short",
  "<file:///notes.txt>, <data:text/html,hello>, <ftp://shop.example/>",
  "<https://bank.example@shop.example/>",
  "<http://192.0.2.1/out>, <http://router/out>",
  "<mailto:a@shop.example,b@far.example>, <mailto:>, <mailto:%zz>",
])("finds none in %j", (header) => {
  expect(wayOutIn(header)).toBeUndefined();
});

test.each([
  ["Precedence: bulk", true],
  ["List-Id: <news.shop.example>", true],
  ["List-Id: <talk.club.example>\nList-Post: <mailto:talk@club.example>", false],
  ["Subject: Hello", false],
])("mail with %j is a newsletter: %s", async (headers, expected) => {
  expect(isNewsletter(await read(`From: a@shop.example\n${headers}\n\nHello`))).toBe(expected);
});
