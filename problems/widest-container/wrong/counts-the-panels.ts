export function maxArea(height: number[]): number {
  let [best, left, right] = [0, 0, height.length - 1];
  for (let width = height.length; width > 1; width--) {
    const shorter = height[left] < height[right] ? height[left++] : height[right--];
    best = Math.max(best, width * shorter);
  }
  return best;
}
