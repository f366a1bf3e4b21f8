export function trap(height: number[]): number {
  let water = 0;
  for (let left = 0, right = 0; left < height.length - 1; left = right) {
    while (height[right + 1] <= height[right]) right++;
    while (height[right + 1] >= height[right]) right++;
    const level = Math.min(height[left], height[right]);
    for (let index = left; index < right; index++) water += Math.max(0, level - height[index]);
  }
  return water;
}
