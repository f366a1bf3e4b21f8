export function findMin(nums: number[]): number {
  let [before, after] = [0, nums.length - 1];
  while (after - before > 1) {
    const middle = (before + after) >> 1;
    if (nums[middle] > nums[0]) before = middle;
    else after = middle;
  }
  return nums[after];
}
