const flagsOf = ({ flags }) => [...flags].join(" ");

/** A selected folder as one connection last heard of it. */
export class Selection {
  #rows = [];

  constructor(name, folder, send) {
    Object.assign(this, { name, folder, send });
    this.#addNewRows();
    send(`* ${this.#rows.length} EXISTS`);
  }

  /** The messages in a set of UIDs such as "1,4:*", as `{ number, uid, message }`. */
  pick(set) {
    const last = this.#rows.at(-1)?.uid;
    const ranges = set
      .split(",")
      .map((range) => range.split(":").map((end) => (end === "*" ? last : Number(end))));
    const isInSet = (uid) => ranges.some((ends) => uid >= Math.min(...ends) && uid <= Math.max(...ends));
    return this.#rows
      .map(({ uid, message }, index) => ({ number: index + 1, uid, message }))
      .filter((row) => this.#isPresent(row) && isInSet(row.uid));
  }

  reportChanges() {
    for (let index = this.#rows.length - 1; index >= 0; index--) {
      if (this.#isPresent(this.#rows[index])) continue;
      this.#rows.splice(index, 1);
      this.send(`* ${index + 1} EXPUNGE`);
    }
    for (const [index, row] of this.#rows.entries()) {
      if (row.flags === flagsOf(row.message)) continue;
      row.flags = flagsOf(row.message);
      this.send(`* ${index + 1} FETCH (UID ${row.uid} FLAGS (${row.flags}))`);
    }
    if (this.folder.uids.size === this.#rows.length) return;
    this.#addNewRows();
    this.send(`* ${this.#rows.length} EXISTS`);
  }

  #isPresent({ uid, message }) {
    return this.folder.uids.get(message) === uid;
  }

  #addNewRows() {
    for (const [message, uid] of [...this.folder.uids].slice(this.#rows.length))
      this.#rows.push({ uid, message, flags: flagsOf(message) });
  }
}
