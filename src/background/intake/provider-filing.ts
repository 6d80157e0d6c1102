import { type Excerpt, headerValue } from "../../mail/excerpt.ts";

/**
 * Whether mail that is outside Spam was first put there by the provider, so that someone has taken it out. Many servers
 * flag spam and still deliver it, so a mere flag counts only once the message has been opened.
 */
export function wasFiledAsSpam(excerpt: Excerpt, isRead: boolean): boolean {
  const says = (name: string, pattern: RegExp): boolean => pattern.test(headerValue(excerpt, name));
  return (
    says("x-microsoft-antispam-mailbox-delivery", /\bdest:J\b/i) ||
    says("x-apple-movetofolder", /^junk\b/i) ||
    (isRead && ["x-spam-flag", "x-spam", "x-spam-status"].some((name) => says(name, /^yes\b/i)))
  );
}
