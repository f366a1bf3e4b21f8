export function productExceptSelf(nums: number[]): number[] {
  const total = nums.filter(Boolean).reduce((product, value) => product * value, 1);
  if (nums.includes(0)) return nums.map((value) => (value === 0 ? total : 0));
  return nums.map((value) => total / value);
}
