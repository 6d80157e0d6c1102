const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** How a text reads when it is forced to run from right to left. Scripts that run that way are not changed. */
export function underOverride(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? text : (text.match(/\P{M}\p{M}*/gu) ?? []).reverse().join("");
}
