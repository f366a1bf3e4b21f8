export function findMin(nums: number[]): number {
  let [left, right] = [0, nums.length - 1];
  while (left < right) {
    const middle = (left + right) >> 1;
    if (nums[middle] < nums[right]) right = middle - 1;
    else left = middle + 1;
  }
  return nums[left];
}
