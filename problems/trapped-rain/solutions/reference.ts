/** The side with the lower top already knows its water level, whatever lies between the pointers. */
export function trap(height: number[]): number {
  let left = 0;
  let right = height.length - 1;
  let leftTop = height[left];
  let rightTop = height[right];
  let water = 0;
  while (left < right) {
    if (leftTop < rightTop) {
      left++;
      leftTop = Math.max(leftTop, height[left]);
      water += leftTop - height[left];
    } else {
      right--;
      rightTop = Math.max(rightTop, height[right]);
      water += rightTop - height[right];
    }
  }
  if (water > 2_000_000_000) throw new Error('The answer must be at most 2,000,000,000');
  return water;
}
