export function subsets(nums: number[]): number[][] {
  const found: number[][] = [];
  function extend(start: number, path: number[]): void {
    found.push(path);
    for (let index = start; index < nums.length; index++) extend(start + 1, [...path, nums[index]]);
  }
  extend(0, []);
  return found;
}
