export function maxSlidingWindow(nums: number[], k: number): number[] {
  const values: number[] = [];
  const answer: number[] = [];
  for (let index = 0; index < nums.length; index++) {
    if (index >= k && values[0] === nums[index - k]) values.shift();
    while (values.length > 0 && values[values.length - 1] <= nums[index]) values.pop();
    values.push(nums[index]);
    if (index + 1 >= k) answer.push(values[0]);
  }
  return answer;
}
