export function maxSlidingWindow(nums: number[], k: number): number[] {
  const maxima: number[] = [];
  for (let start = 0; start + k <= nums.length; start++) {
    let highest = nums[start];
    for (let index = start; index < start + k; index++) highest = Math.max(highest, nums[index]);
    maxima.push(highest);
  }
  return maxima;
}
