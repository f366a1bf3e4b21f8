export function search(nums: number[], target: number): number {
  for (let first = 0, last = nums.length - 1; first < last;) {
    const middle = (first + last) >> 1;
    if (nums[middle] < target) first = middle + 1;
    else if (nums[middle] > target) last = middle - 1;
    else return middle;
  }
  return -1;
}
