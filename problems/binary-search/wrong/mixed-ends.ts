export function search(nums: number[], target: number): number {
  const within = (start: number, end: number): number => {
    if (start >= end) return -1;
    const middle = (start + end) >> 1;
    if (nums[middle] === target) return middle;
    return nums[middle] < target ? within(middle + 1, end) : within(start, middle - 1);
  };
  return within(0, nums.length);
}
