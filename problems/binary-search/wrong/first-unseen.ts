export function search(nums: number[], target: number): number {
  let [below, above] = [0, nums.length];
  while (above - below > 1) {
    const middle = (below + above) >> 1;
    if (nums[middle] === target) return middle;
    [below, above] = nums[middle] < target ? [middle, above] : [below, middle];
  }
  return -1;
}
