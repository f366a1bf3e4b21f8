export function findKthLargest(nums: number[], k: number): number {
  const different = [...new Set(nums)].sort((one, other) => other - one);
  return different[Math.min(k, different.length) - 1];
}
