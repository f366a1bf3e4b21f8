export function search(nums: number[], target: number): number {
  let [start, end] = [0, nums.length];
  while (start < end) {
    const middle = (start + end) >> 1;
    if (nums[middle] < target) start = middle + 1;
    else end = middle;
  }
  return start;
}
