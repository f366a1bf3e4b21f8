/** An element that is greater than the last of the range lies before the minimum. */
export function findMin(nums: number[]): number {
  refuseUnlessRotated(nums);
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] > nums[high]) low = middle + 1;
    else high = middle;
  }
  return nums[low];
}

/** Checks the statement's promise, by reading every element. A solution leaves this out. */
function refuseUnlessRotated(nums: number[]): void {
  const drops = nums.filter((value, index) => value > (nums[index + 1] ?? nums[0]));
  if (drops.length > 1) throw new Error('The array must be a rotation of an ascending one');
}
