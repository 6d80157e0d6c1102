import type english from "../locales/en.json";
import type aboutMessages from "../locales/en-messages.json";

export type MessageKey = keyof typeof english | keyof typeof aboutMessages;
