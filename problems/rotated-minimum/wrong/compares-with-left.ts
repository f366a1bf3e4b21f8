export function findMin(nums: number[]): number {
  if (nums.length === 1) return nums[0];
  const middle = (nums.length - 1) >> 1;
  return findMin(nums[middle] >= nums[0] ? nums.slice(middle + 1) : nums.slice(0, middle + 1));
}
