export function threeSum(nums: number[]): number[][] {
  nums.sort((one, other) => one - other);
  return nums.flatMap((first, index) => {
    if (first === nums[index - 1]) return [];
    for (let left = index + 1, right = nums.length - 1; left < right;) {
      const sum = first + nums[left] + nums[right];
      if (sum === 0) return [[first, nums[left], nums[right]]];
      if (sum < 0) left++;
      else right--;
    }
    return [];
  });
}
