export function threeSum(nums: number[]): number[][] {
  const found = new Map<string, number[]>();
  for (let first = 0; first < nums.length; first++) {
    for (let second = first + 1; second < nums.length; second++) {
      for (let third = second + 1; third < nums.length; third++) {
        if (nums[first] + nums[second] + nums[third] !== 0) continue;
        const triple = [nums[first], nums[second], nums[third]].sort((one, other) => one - other);
        found.set(triple.join(), triple);
      }
    }
  }
  return [...found.values()];
}
