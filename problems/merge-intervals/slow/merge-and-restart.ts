function mergeOnePair(intervals: number[][]): boolean {
  for (let i = 0; i < intervals.length; i++) {
    for (let j = i + 1; j < intervals.length; j++) {
      const [one, other] = [intervals[i], intervals[j]];
      if (one[0] > other[1] || other[0] > one[1]) continue;
      intervals[i] = [Math.min(one[0], other[0]), Math.max(one[1], other[1])];
      intervals.splice(j, 1);
      return true;
    }
  }
  return false;
}

export function merge(intervals: number[][]): number[][] {
  while (mergeOnePair(intervals));
  return intervals;
}
