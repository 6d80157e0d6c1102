// Arguments and options that several commands take.

import { Argument, InvalidArgumentError, Option } from "commander";
import { FEEDBACK_MODES } from "../classifier/feedback.ts";
import type { Label } from "../classifier/method.ts";
import { findMethod, METHOD_CHOICES } from "../classifier/methods.ts";
import { STANDARD_INPUT } from "./mail-files.ts";

export const pathsArgument = (): Argument =>
  new Argument("[path...]", "the mail").default([STANDARD_INPUT], "standard input");

export const indexArgument = (): Argument =>
  new Argument("<index>", 'lines of "spam PATH" or "ham PATH", relative to its folder');

export const databaseOption = (): Option =>
  new Option("--db <file>", "the database, which is also a backup that the add-on reads");

export const mailOption = (label: Label): Option =>
  new Option(`--${label} <path...>`, `mail that is ${label}`);

export const methodOption = (description: string): Option =>
  new Option("--method <name>", description).argParser(parseMethod);

export const starterOption = (): Option =>
  new Option("--no-starter", "the default method knows only what it is taught");

export const feedbackOption = (): Option =>
  new Option("--feedback <mode>", "which labels are told").choices(FEEDBACK_MODES).default("full");

export function parseMethod(typed: string): string {
  const name = typed.toLowerCase();
  if (!findMethod(name)) throw new InvalidArgumentError(`Choose from ${METHOD_CHOICES}.`);
  return name;
}

export function parseCount(typed: string): number {
  if (!/^\d{1,9}$/.test(typed)) throw new InvalidArgumentError("Give a whole number of up to nine digits.");
  return Number(typed);
}
