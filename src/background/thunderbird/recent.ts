/** A set that forgets each key a fixed time after it was last added. */
export class Recent<Key> {
  /** In order of time. */
  readonly #expiries = new Map<Key, number>();

  constructor(private readonly lifetimeMs: number) {}

  add(key: Key): void {
    const now = Date.now();
    for (const [old, expiry] of this.#expiries) {
      if (expiry > now) break;
      this.#expiries.delete(old);
    }
    this.#expiries.delete(key);
    this.#expiries.set(key, now + this.lifetimeMs);
  }

  has(key: Key): boolean {
    return (this.#expiries.get(key) ?? 0) > Date.now();
  }

  /** Forgets the key, and says whether it was there. */
  take(key: Key): boolean {
    const wasThere = this.has(key);
    this.#expiries.delete(key);
    return wasThere;
  }
}
