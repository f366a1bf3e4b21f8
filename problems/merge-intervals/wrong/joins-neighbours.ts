export function merge(intervals: number[][]): number[][] {
  const painted = new Uint8Array(10_002);
  for (const [start, end] of intervals) painted.fill(1, start, end + 1);
  const pieces: number[][] = [];
  for (let start = painted.indexOf(1); start >= 0;) {
    const gap = painted.indexOf(0, start);
    pieces.push([start, gap - 1]);
    start = painted.indexOf(1, gap);
  }
  return pieces;
}
