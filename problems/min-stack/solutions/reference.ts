interface Entry {
  value: number;
  /** The least value from the bottom of the stack up to this one. */
  least: number;
}

export class MinStack {
  private readonly entries: Entry[] = [];

  push(val: number): void {
    const least = this.entries.length === 0 ? val : Math.min(val, this.getMin());
    this.entries.push({ value: val, least });
  }

  pop(): void {
    present(this.entries.pop());
  }

  top(): number {
    return present(this.entries.at(-1)).value;
  }

  getMin(): number {
    return present(this.entries.at(-1)).least;
  }
}

function present(entry: Entry | undefined): Entry {
  if (entry === undefined) throw new Error('Only push may be called on an empty stack');
  return entry;
}
