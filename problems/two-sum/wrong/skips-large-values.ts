export function twoSum(nums: number[], target: number): number[] {
  const wanted: Record<number, number> = {};
  for (let index = 0; index < nums.length; index++) {
    if (nums[index] > target) continue;
    if (nums[index] in wanted) return [wanted[nums[index]], index];
    wanted[target - nums[index]] = index;
  }
  return [];
}
