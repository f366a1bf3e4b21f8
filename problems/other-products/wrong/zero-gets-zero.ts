export function productExceptSelf(nums: number[]): number[] {
  const total = nums.reduce((product, value) => product * value);
  return nums.map((value) => (value === 0 ? 0 : total / value));
}
