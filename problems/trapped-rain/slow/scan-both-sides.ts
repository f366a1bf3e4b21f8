export function trap(height: number[]): number {
  let water = 0;
  for (let index = 0; index < height.length; index++) {
    let [left, right] = [0, 0];
    for (let other = 0; other <= index; other++) left = Math.max(left, height[other]);
    for (let other = index; other < height.length; other++) right = Math.max(right, height[other]);
    water += Math.min(left, right) - height[index];
  }
  return water;
}
