export function merge(intervals: number[][]): number[][] {
  const [first, ...rest] = intervals.sort((one, other) => one[0] - other[0]);
  const pieces = [first];
  for (const interval of rest) {
    const last = pieces[pieces.length - 1];
    if (interval[0] < last[1]) last[1] = Math.max(last[1], interval[1]);
    else pieces.push(interval);
  }
  return pieces;
}
