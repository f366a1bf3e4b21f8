/** In order of their starts, each interval either extends the last piece or begins a new one. */
export function merge(intervals: number[][]): number[][] {
  intervals.sort(([one], [other]) => one - other);
  const pieces: number[][] = [];
  for (const [start, end] of intervals) {
    const last = pieces.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else pieces.push([start, end]);
  }
  return pieces;
}
