export const EVERYDAY_PAGES = [
  "overview",
  "review",
  "activity",
  "senders",
  "sort",
  "thresholds",
  "accounts",
  "backup",
  "help",
] as const;
export const ADVANCED_PAGES = ["training", "methods"] as const;
export const PAGE_NAMES = [...EVERYDAY_PAGES, ...ADVANCED_PAGES];

export type PageName = (typeof PAGE_NAMES)[number];
