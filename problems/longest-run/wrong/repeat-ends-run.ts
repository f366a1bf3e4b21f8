export function longestConsecutive(nums: number[]): number {
  nums.sort((one, other) => one - other);
  let [longest, length] = [0, 0];
  for (let index = 0; index < nums.length; index++) {
    length = nums[index] === nums[index - 1] + 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}
