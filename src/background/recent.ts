/** A set that forgets each key a fixed time after it was last added. */
export class Recent<Key> {
  readonly #timers = new Map<Key, ReturnType<typeof setTimeout>>();

  constructor(private readonly lifetimeMs: number) {}

  add(key: Key): void {
    this.take(key);
    this.#timers.set(
      key,
      setTimeout(() => this.#timers.delete(key), this.lifetimeMs),
    );
  }

  has(key: Key): boolean {
    return this.#timers.has(key);
  }

  /** Forgets the key, and says whether it was there. */
  take(key: Key): boolean {
    clearTimeout(this.#timers.get(key));
    return this.#timers.delete(key);
  }
}
