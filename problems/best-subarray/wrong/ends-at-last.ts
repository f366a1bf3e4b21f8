export function maxSubArray(nums: number[]): number {
  return nums.reduce((total, value) => Math.max(total + value, value));
}
