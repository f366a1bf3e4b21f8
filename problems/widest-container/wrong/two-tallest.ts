export function maxArea(height: number[]): number {
  const [tallest, second] = [...height.keys()].sort((one, other) => height[other] - height[one]);
  return Math.abs(tallest - second) * height[second];
}
