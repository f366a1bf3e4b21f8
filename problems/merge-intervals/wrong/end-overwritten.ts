export function merge(intervals: number[][]): number[][] {
  intervals.sort((one, other) => one[0] - other[0]);
  const pieces: number[][] = [];
  for (let index = 0; index < intervals.length; index++) {
    const start = intervals[index][0];
    while (index + 1 < intervals.length && intervals[index + 1][0] <= intervals[index][1]) index++;
    pieces.push([start, intervals[index][1]]);
  }
  return pieces;
}
