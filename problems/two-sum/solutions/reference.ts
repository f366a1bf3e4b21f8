/** Remembers where each value was, and looks up the partner of each new one. */
export function twoSum(nums: number[], target: number): number[] {
  const places = new Map<number, number[]>();
  const pairs: number[][] = [];
  for (const [index, value] of nums.entries()) {
    for (const partner of places.get(target - value) ?? []) pairs.push([partner, index]);
    if (pairs.length > 1) break;
    if (!places.has(value)) places.set(value, []);
    places.get(value)?.push(index);
  }
  if (pairs.length !== 1) throw new Error('Exactly one pair must add up to the target');
  return pairs[0];
}
