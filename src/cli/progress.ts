import { Presets, SingleBar } from "cli-progress";

export interface Progress {
  advance(amount?: number, note?: string): void;
  stop(): void;
}

export const NO_PROGRESS: Progress = { advance() {}, stop() {} };

/** A bar on standard error, if that is a terminal. Only then is the total worked out. */
export function startProgress(task: string, getTotal: () => number): Progress {
  const total = process.stderr.isTTY ? getTotal() : 0;
  if (total === 0) return NO_PROGRESS;
  const bar = new SingleBar(
    // With line wrapping left alone, an interrupted command leaves the terminal as it was.
    { format: `${task} {bar} {percentage}% {note}`, barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0, { note: "" });
  return { advance: (amount = 1, note = "") => bar.increment(amount, { note }), stop: () => bar.stop() };
}

export function* withProgress<T>(task: string, items: readonly T[]): Iterable<T> {
  const progress = startProgress(task, () => items.length);
  try {
    for (const item of items) {
      yield item;
      progress.advance();
    }
  } finally {
    progress.stop();
  }
}
