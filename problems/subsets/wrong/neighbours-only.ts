export function subsets(nums: number[]): number[][] {
  const found: number[][] = [[]];
  for (let start = 0; start < nums.length; start++) {
    for (let end = start + 1; end <= nums.length; end++) found.push(nums.slice(start, end));
  }
  return found;
}
