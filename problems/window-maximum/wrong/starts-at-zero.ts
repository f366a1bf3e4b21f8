export function maxSlidingWindow(nums: number[], k: number): number[] {
  return Array.from({ length: nums.length - k + 1 }, (_, start) =>
    nums.slice(start, start + k).reduce((highest, value) => Math.max(highest, value), 0),
  );
}
