export function productExceptSelf(nums: number[]): number[] {
  const answer = [1];
  for (let index = 1; index < nums.length; index++)
    answer.push(answer[index - 1] * nums[index - 1]);
  for (let index = nums.length - 1, right = 1; index > 0; index--) {
    answer[index] *= right;
    right *= nums[index];
  }
  return answer;
}
