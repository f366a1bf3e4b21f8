export function permute(nums: number[], place = 0): number[][] {
  if (place === nums.length) return [[...nums]];
  const found: number[][] = [];
  for (let other = place; other < nums.length; other++) {
    [nums[place], nums[other]] = [nums[other], nums[place]];
    found.push(...permute(nums, place + 1));
  }
  return found;
}
