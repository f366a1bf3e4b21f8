export function twoSum(nums: number[], target: number): number[] {
  nums.sort((one, other) => one - other);
  let [left, right] = [0, nums.length - 1];
  while (nums[left] + nums[right] !== target) {
    if (nums[left] + nums[right] < target) left++;
    else right--;
  }
  return [left, right];
}
