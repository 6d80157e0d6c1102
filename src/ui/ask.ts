import browser from "webextension-polyfill";
import type { Request, Requests } from "../protocol.ts";

export function ask<Name extends keyof Requests>(
  name: Name,
  ...parameters: Parameters<Requests[Name]>
): ReturnType<Requests[Name]> {
  return browser.runtime.sendMessage({ name, parameters } satisfies Request) as ReturnType<Requests[Name]>;
}
