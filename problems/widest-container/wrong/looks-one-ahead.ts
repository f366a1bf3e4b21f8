export function maxArea(height: number[]): number {
  const areas: number[] = [];
  let [left, right] = [0, height.length - 1];
  while (left < right) {
    areas.push(Math.min(height[left], height[right]) * (right - left));
    if (height[left + 1] > height[right - 1]) left++;
    else right--;
  }
  return areas.reduce((best, area) => Math.max(best, area));
}
