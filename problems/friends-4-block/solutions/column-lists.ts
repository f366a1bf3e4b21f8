/** Keeps each column as a list from the bottom up, so that removing blocks also drops the rest. */
export function solution(m: number, n: number, board: string[]): number {
  let columns = Array.from({ length: n }, (_, x) => board.map((line) => line[x]).reverse());

  while (true) {
    const marked = columns.map(() => new Set<number>());
    for (let x = 0; x + 1 < n; x++) {
      const left = columns[x];
      const right = columns[x + 1];
      for (let y = 0; y + 1 < Math.min(left.length, right.length); y++) {
        if ([left[y + 1], right[y], right[y + 1]].every((letter) => letter === left[y])) {
          marked[x].add(y).add(y + 1);
          marked[x + 1].add(y).add(y + 1);
        }
      }
    }
    if (marked.every((heights) => heights.size === 0)) return m * n - columns.flat().length;
    columns = columns.map((blocks, x) => blocks.filter((_, y) => !marked[x].has(y)));
  }
}
