export function findKthLargest(nums: number[], k: number): number {
  return nums.sort((one, other) => one - other)[k - 1];
}
