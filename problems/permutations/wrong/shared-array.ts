export function permute(nums: number[]): number[][] {
  const found: number[][] = [];
  function fix(place: number): void {
    if (place === nums.length) found.push(nums);
    for (let other = place; other < nums.length; other++) {
      [nums[place], nums[other]] = [nums[other], nums[place]];
      fix(place + 1);
      [nums[place], nums[other]] = [nums[other], nums[place]];
    }
  }
  fix(0);
  return found;
}
