export function findMin(nums: number[]): number {
  return nums.findIndex((value) => value <= nums[nums.length - 1]);
}
