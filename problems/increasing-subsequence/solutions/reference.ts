/** Keeps, for each length, the smallest value that an increasing subsequence can end with. */
export function lengthOfLIS(nums: number[]): number {
  const ends: number[] = [];
  for (const value of nums) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (ends[middle] < value) low = middle + 1;
      else high = middle;
    }
    ends[low] = value;
  }
  return ends.length;
}
