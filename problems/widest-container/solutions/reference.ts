/** The shorter end can be part of no better tank, so each step gives it up. */
export function maxArea(height: number[]): number {
  let left = 0;
  let right = height.length - 1;
  let largest = 0;
  while (left < right) {
    const area = (right - left) * Math.min(height[left], height[right]);
    largest = Math.max(largest, area);
    if (height[left] < height[right]) left++;
    else right--;
  }
  return largest;
}
