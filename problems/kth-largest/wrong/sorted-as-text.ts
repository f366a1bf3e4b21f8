export function findKthLargest(nums: number[], k: number): number {
  return nums.sort()[nums.length - k];
}
