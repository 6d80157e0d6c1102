// What the kernel asks of `src/mail/html`, whose `Host` type says what each means.

import { Element } from "./nodes";

export declare function decodeAttribute(written: string): string;
export declare function conditionHolds(atRule: string): bool;
export declare function addRule(selectors: string, declarations: string): void;
export declare function matches(selector: i32, element: Element): bool;
export declare function styled(parent: i32, display: i32, declarations: string): i32;
export declare function onText(start: i32, end: i32, appearance: i32, link: i32): bool;
export declare function onGap(gap: i32): void;
export declare function onLink(start: i32, end: i32, isClickable: bool): i32;
