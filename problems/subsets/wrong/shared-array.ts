export function subsets(nums: number[]): number[][] {
  const found: number[][] = [];
  const path: number[] = [];
  function extend(start: number): void {
    found.push(path);
    for (let index = start; index < nums.length; index++) {
      path.push(nums[index]);
      extend(index + 1);
      path.pop();
    }
  }
  extend(0);
  return found;
}
