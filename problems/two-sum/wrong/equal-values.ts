export function twoSum(nums: number[], target: number): number[] {
  const present = new Set(nums);
  const one = nums.find((value) => value !== target - value && present.has(target - value));
  return one === undefined ? [] : [nums.indexOf(one), nums.indexOf(target - one)];
}
