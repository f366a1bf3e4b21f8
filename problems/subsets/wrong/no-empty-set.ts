export function subsets(nums: number[]): number[][] {
  const found: number[][] = [];
  for (const value of nums) found.push([value], ...found.map((subset) => [...subset, value]));
  return found;
}
