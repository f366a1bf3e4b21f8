export function threeSum(nums: number[]): number[][] {
  const values = [...new Set(nums)];
  const present = new Set(values);
  return values.flatMap((first) =>
    values
      .filter((second) => first <= second && second <= -first - second)
      .filter((second) => present.has(-first - second))
      .map((second) => [first, second, -first - second]),
  );
}
