export function lengthOfLIS(nums: number[]): number {
  const ends: number[] = [];
  for (const value of nums) {
    const place = ends.findIndex((end) => end > value);
    ends[place < 0 ? ends.length : place] = value;
  }
  return ends.length;
}
