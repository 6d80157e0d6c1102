import { once } from "es-toolkit";
import binary from "../kernel/built/reading.json";
import { PROPERTIES } from "./html/properties.ts";
import { compile, Kernel, type Pointer } from "./kernel.ts";

/** `src/kernel/reading/index.ts` says what each does. */
interface Exports {
  addProperty(name: Pointer): void;
  readPage(html: Pointer, pageAppearance: number): Pointer;
  addSelector(
    key: Pointer,
    selector: number,
    specificity: number,
    declarations: Pointer,
    steps: number,
  ): void;
  spendStep(): number;
  nameOf(element: Pointer): Pointer;
  attributeOf(element: Pointer, name: Pointer): Pointer;
  parentOf(element: Pointer): Pointer;
  firstIn(parent: Pointer): Pointer;
  nextAfter(element: Pointer): Pointer;
  previousOf(element: Pointer): Pointer;
  hasText(element: Pointer): number;
  fromQuotedPrintable(binary: Pointer): Pointer;
  narrow(binary: Pointer): Pointer;
}

/** What the kernel asks while it reads a page. Appearances, displays and gaps are as in `codes.ts`. */
export interface Host {
  decodeAttribute(written: Pointer): Pointer;
  /** Of such as `@media print`. */
  conditionHolds(atRule: Pointer): boolean;
  /** To be answered with `addSelector` for each selector. */
  addRule(selectors: Pointer, declarations: Pointer): void;
  matches(selector: number, element: Pointer): boolean;
  /** The appearance that declarations give under a parent's. */
  styled(parent: number, display: number, declarations: Pointer): number;
  /** Says whether enough has been read. */
  onText(start: number, end: number, appearance: number, link: number): boolean;
  onGap(gap: number): void;
  /** Gives a number for the link, by which its texts will name it. */
  onLink(start: number, end: number, isClickable: number): number;
}

export type ReadingKernel = Kernel<Exports>;

/** A kernel's memory never shrinks, so one that a huge page has swollen is replaced. */
const MAX_IDLE_BYTES = 4_000_000;
const module = once(() => compile(binary));
let idle: ReadingKernel | undefined;
let host: Host;

function start(): ReadingKernel {
  const kernel = new Kernel<Exports>(module(), {
    decodeAttribute: (written) => host.decodeAttribute(written),
    conditionHolds: (atRule) => host.conditionHolds(atRule),
    addRule: (selectors, declarations) => host.addRule(selectors, declarations),
    matches: (selector, element) => host.matches(selector, element),
    styled: (parent, display, declarations) => host.styled(parent, display, declarations),
    onText: (start, end, appearance, link) => host.onText(start, end, appearance, link),
    onGap: (gap) => host.onGap(gap),
    onLink: (start, end, isClickable) => host.onLink(start, end, isClickable),
  } satisfies Host);
  for (const name of PROPERTIES) kernel.exports.addProperty(kernel.send(name));
  kernel.exports.keep();
  return kernel;
}

/** No pointer outlives the work. After a failure the next work gets a new kernel. */
export function withKernel<Result>(work: (kernel: ReadingKernel) => Result): Result {
  const kernel = idle ?? start();
  idle = undefined;
  const result = work(kernel);
  kernel.exports.forget();
  if (kernel.memory.byteLength < MAX_IDLE_BYTES) idle = kernel;
  return result;
}

/** Gives the facts about the page's markup. */
export function readPage(kernel: ReadingKernel, html: string, appearance: number, reader: Host): string[] {
  host = reader;
  return kernel.receive(kernel.exports.readPage(kernel.send(html), appearance)).split("\0");
}
