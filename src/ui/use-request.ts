import { useCallback, useLayoutEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value: T | undefined;
  error: string | undefined;
  reload(): void;
}

/** Loads a value from the background, again when `inputs` change, and every `everyMs` if that is given. */
export function useRequest<T>(load: () => Promise<T>, inputs: unknown[] = [], everyMs?: number): Loaded<T> {
  const [result, setResult] = useState<{ value?: T; error?: string }>({});
  const [attempt, setAttempt] = useState(0);
  // A plain effect would wait for the next paint before asking.
  useLayoutEffect(() => {
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const run = async (): Promise<void> => {
      const next = await load().then(
        (value) => ({ value }),
        (error: Error) => ({ error: error.message }),
      );
      if (!current) return;
      setResult(next);
      if (everyMs) timer = setTimeout(run, everyMs);
    };
    void run();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [attempt, ...inputs]);
  return {
    value: result.value,
    error: result.error,
    reload: useCallback(() => setAttempt((n) => n + 1), []),
  };
}
