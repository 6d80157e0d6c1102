import { spawnSync } from "node:child_process";

interface Finding {
  code: string;
  message: string;
  description: string;
  file?: string;
}

/** The linter is Firefox's, and does not know these. */
const THUNDERBIRD_PERMISSION =
  /^\/permissions: Invalid permissions "(?:accounts|addressBooks|compose|messages)\w*"/;
/** Older versions pass over the key that says that no data is collected. */
const NEWER_KEY = /_UNSUPPORTED_BY_MIN_VERSION$/;

/** Throws if Mozilla's addons-linter finds anything that holds for Thunderbird. */
export function lintAddOn(xpi: string): void {
  const { stdout } = spawnSync("npx", ["addons-linter", "--output", "json", xpi], { encoding: "utf8" });
  const { errors, warnings, notices } = JSON.parse(stdout);
  const findings = ([...errors, ...warnings, ...notices] as Finding[]).filter(
    ({ code, message, description }) =>
      !THUNDERBIRD_PERMISSION.test(message) &&
      !(NEWER_KEY.test(code) && description.includes("data_collection_permissions")),
  );
  if (findings.length > 0)
    throw new Error(
      findings.map(({ code, message, file = xpi }) => `${file}: ${code}: ${message}`).join("\n"),
    );
}
