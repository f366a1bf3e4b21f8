export function twoSum(nums: number[], target: number): number[] {
  const places = new Map(nums.map((value, index) => [value, index]));
  for (const [index, value] of nums.entries()) {
    const partner = places.get(target - value);
    if (partner !== undefined) return [index, partner];
  }
  return [];
}
