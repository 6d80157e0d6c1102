import { parseSenders } from "../../src/classifier/sender-patterns.ts";

test.each([
  ["Post@Shop.example", ["post@shop.example"]],
  ['"Shop, The" <post@shop.example>, Club <rota@club.example>', ["post@shop.example", "rota@club.example"]],
  ["bank.example <post@shop.example>", ["post@shop.example"]],
  ["mailto:post@shop.example", ["post@shop.example"]],
  ["a@one.example b@two.example;c@three.example.", ["a@one.example", "b@two.example", "c@three.example"]],
  ["o'neil+news@shop.example", ["o'neil+news@shop.example"]],
  [
    "@one.example\r\n*@two.example\r*.three.example\n\n.four.example",
    ["one.example", "two.example", "three.example", "four.example"],
  ],
  ["https://www.shop.example/offers?x=1", ["shop.example"]],
  ['\ufeff"Shop";"post@shop.example"\nClub\trota@club.example\t', ["post@shop.example", "rota@club.example"]],
  ["*.ru, .TOP\n*@*.co.uk @.рф", ["*.ru", "*.top", "*.co.uk", "*.рф"]],
  ["shop.example SHOP.example", ["shop.example"]],
])("reads %j", (pasted, patterns) => {
  expect(parseSenders(pasted)).toEqual({ patterns, unreadable: [] });
});

test.each(["com", "co.uk", "*@com", "*.", "*.nosuchending", "post@", "just words", "J.Smith Ltd"])(
  "names %j as unreadable",
  (line) => {
    expect(parseSenders(`${line}\nshop.example`)).toEqual({ patterns: ["shop.example"], unreadable: [line] });
  },
);
