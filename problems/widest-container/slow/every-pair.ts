export function maxArea(height: number[]): number {
  let best = 0;
  for (let right = 1; right < height.length; right++) {
    for (let left = 0; left < right; left++) {
      best = Math.max(best, (right - left) * Math.min(height[left], height[right]));
    }
  }
  return best;
}
