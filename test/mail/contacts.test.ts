import { peopleIn } from "../../src/mail/contacts.ts";

const card = (...lines) => ["BEGIN:VCARD", "VERSION:4.0", ...lines, "END:VCARD", ""].join("\r\n");

test("gives each address of a card with its name, however it is written, and passes over a broken card", () => {
  const cards = [
    card("FN:Choir\\, Office", "EMAIL;PREF=1:News@Choir.example", "item1.EMAIL:rota@choir", " .example"),
    "BEGIN:VCARD\r\nnonsense",
    card("EMAIL:desk@library.example"),
    card("FN:No Address"),
  ];
  expect(peopleIn(cards)).toEqual([
    { name: "Choir, Office", address: "news@choir.example" },
    { name: "Choir, Office", address: "rota@choir.example" },
    { name: "", address: "desk@library.example" },
  ]);
});
