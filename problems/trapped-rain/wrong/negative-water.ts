export function trap(height: number[]): number {
  const after = height.map(() => 0);
  for (let index = height.length - 2; index >= 0; index--)
    after[index] = Math.max(after[index + 1], height[index + 1]);
  let [water, before] = [0, height[0]];
  for (let index = 1; index < height.length - 1; index++) {
    water += Math.min(before, after[index]) - height[index];
    before = Math.max(before, height[index]);
  }
  return water;
}
