import ICAL from "ical.js";
import type { NamedAddress } from "./excerpt.ts";

/** Each address on the cards, with its card's name. A card that cannot be parsed gives none. */
export function peopleIn(vCards: readonly string[]): NamedAddress[] {
  return vCards.flatMap((vCard) => {
    try {
      const card = ICAL.Component.fromString(vCard);
      const name = String(card.getFirstPropertyValue("fn") ?? "");
      return card
        .getAllProperties("email")
        .map((email) => ({ name, address: String(email.getFirstValue()).trim().toLowerCase() }));
    } catch {
      return [];
    }
  });
}
