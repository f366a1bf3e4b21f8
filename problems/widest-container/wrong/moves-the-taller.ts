export function maxArea(height: number[]): number {
  let best = 0;
  for (let left = 0, right = height.length - 1; left < right;) {
    best = Math.max(best, (right - left) * Math.min(height[left], height[right]));
    if (height[left] > height[right]) left++;
    else right--;
  }
  return best;
}
