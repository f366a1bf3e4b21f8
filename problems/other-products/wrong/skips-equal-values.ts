export function productExceptSelf(nums: number[]): number[] {
  return nums.map((own) =>
    nums.filter((value) => value !== own).reduce((product, value) => product * value, 1),
  );
}
