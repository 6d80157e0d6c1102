import ICAL from "ical.js";

const SHOWN_PROPERTIES = ["summary", "location", "description", "comment", "url"];

/** What Thunderbird shows of an iCalendar text. One that cannot be parsed is read as it is. */
export function invitationText(calendar: string): string {
  try {
    return new ICAL.Component(ICAL.parse(calendar))
      .getAllSubcomponents()
      .flatMap((event) => SHOWN_PROPERTIES.flatMap((name) => event.getFirstPropertyValue(name) ?? []))
      .join("\n");
  } catch {
    return calendar;
  }
}
