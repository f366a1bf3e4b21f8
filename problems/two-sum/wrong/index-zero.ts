export function twoSum(nums: number[], target: number): number[] {
  const places = new Map<number, number>();
  for (const [index, value] of nums.entries()) {
    const partner = places.get(target - value);
    if (partner) return [partner, index];
    places.set(value, index);
  }
  return [];
}
