/** A list that is given its room beforehand. An array asks for room at each number, which doubles the time to tokenize. */
export class Numbers {
  /** The host reads these two, in this order. */
  start: usize = 0;
  length: i32 = 0;
  private room: i32 = 0;

  reserve(more: i32): Numbers {
    if (this.length + more <= this.room) return this;
    this.room = 2 * this.length + more;
    const start = heap.alloc((this.room as usize) << 2);
    memory.copy(start, this.start, (this.length as usize) << 2);
    this.start = start;
    return this;
  }

  at(index: i32): i32 {
    return load<i32>(this.start + ((index as usize) << 2));
  }

  /** There must be room. */
  add(number: i32): void {
    store<i32>(this.start + ((this.length++ as usize) << 2), number);
  }

  /** A copy of a part. */
  slice(start: i32, end: i32): Numbers {
    const length = min(end, this.length) - start;
    const copy = new Numbers().reserve(length);
    memory.copy(copy.start, this.start + ((start as usize) << 2), (length as usize) << 2);
    copy.length = length;
    return copy;
  }
}
