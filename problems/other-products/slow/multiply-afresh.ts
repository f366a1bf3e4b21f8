export function productExceptSelf(nums: number[]): number[] {
  return nums.map((_, covered) => {
    let product = 1;
    for (let index = 0; index < nums.length; index++) {
      if (index !== covered) product *= nums[index];
    }
    return product;
  });
}
