import browser from "webextension-polyfill";
import type { Label } from "./classifier/method.ts";
import type { LabelCounts, Thresholds, Verdict } from "./classifier/verdict.ts";
import type { ExampleCounts } from "./storage/examples.ts";
import type { Problem } from "./storage/schema.ts";

export interface Progress {
  done: number;
  /** 0 while the work is still being counted. */
  total: number;
}

export interface Status {
  learning: Progress | undefined;
  learned: LabelCounts;
  examples: ExampleCounts;
  problems: Problem[];
}

export interface MessageReport {
  /** Undefined while Thresher knows too little. */
  judgement: { verdict: Verdict; score: number } | undefined;
  /** What the user said it is. */
  answer: Label | undefined;
}

/** All that pages can ask of the background. */
export interface Requests {
  getStatus(): Promise<Status>;
  getThresholds(): Promise<Thresholds>;
  setThresholds(thresholds: Thresholds): Promise<void>;
  dismissProblems(): Promise<void>;
  describeMessage(messageId: number): Promise<MessageReport>;
  answer(messageIds: number[], label: Label): Promise<void>;
}

export interface Request {
  name: keyof Requests;
  parameters: unknown[];
}

export function ask<Name extends keyof Requests>(
  name: Name,
  ...parameters: Parameters<Requests[Name]>
): ReturnType<Requests[Name]> {
  return browser.runtime.sendMessage({ name, parameters } satisfies Request) as ReturnType<Requests[Name]>;
}
