import type english from "../locales/en.json";

export type MessageKey = keyof typeof english;
