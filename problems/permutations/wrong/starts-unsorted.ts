export function permute(nums: number[]): number[][] {
  const found: number[][] = [];
  for (;;) {
    found.push([...nums]);
    const pivot = nums.findLastIndex((value, index) => value < nums[index + 1]);
    if (pivot < 0) return found;
    const larger = nums.findLastIndex((value) => value > nums[pivot]);
    [nums[pivot], nums[larger]] = [nums[larger], nums[pivot]];
    nums.push(...nums.splice(pivot + 1).reverse());
  }
}
