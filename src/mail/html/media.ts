import { pixelsOf, SCREEN_WIDTH, USUAL_FONT_SIZE } from "./values.ts";

const FEATURE = /^\(\s*(min-|max-)?(?:device-)?([a-z-]+)\s*(?:(:|[<>]=?)\s*([^()]+?)\s*)?\)$/;
const SCREEN: Record<string, string> = {
  orientation: "landscape",
  "prefers-color-scheme": "light",
  hover: "hover",
};

/** Whether a media query holds in a desktop's message pane. One that asks anything else is taken to fail. */
export function holdsOnScreen(queries: string): boolean {
  return queries
    .toLowerCase()
    .split(",")
    .some((written) => {
      const query = written.trim();
      const holds = query
        .replace(/^(?:only|not)\s+/, "")
        .split(/\band\b/)
        .every((term) => termHolds(term.trim()));
      return holds !== query.startsWith("not ");
    });
}

function termHolds(term: string): boolean {
  if (term === "" || term === "all" || term === "screen") return true;
  const [, bound, feature = "", sign = "", value = ""] = FEATURE.exec(term.slice(0, 100)) ?? [];
  if (feature !== "width" && feature !== "height") return SCREEN[feature] === value;
  const limit = pixelsOf(value, USUAL_FONT_SIZE, 0);
  if (limit === undefined) return false;
  return bound === "max-" || sign.startsWith("<") ? SCREEN_WIDTH <= limit : SCREEN_WIDTH >= limit;
}
