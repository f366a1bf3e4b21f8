export function findKthLargest(nums: number[], k: number): number {
  const best = new Array<number>(k).fill(0);
  for (const value of nums) {
    const place = best.findIndex((kept) => value > kept);
    if (place >= 0) best.splice(place, 0, value);
    best.length = k;
  }
  return best[k - 1];
}
