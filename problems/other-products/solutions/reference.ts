/** Each answer is the product of what lies to its left, times that of what lies to its right. */
export function productExceptSelf(nums: number[]): number[] {
  const products: number[] = [];
  let left = 1;
  for (const value of nums) {
    products.push(left);
    left = multiply(left, value);
  }
  let right = 1;
  for (let index = nums.length - 1; index >= 0; index--) {
    products[index] = multiply(products[index], right);
    right = multiply(right, nums[index]);
  }
  return products;
}

/** Refuses what the statement rules out. A solution can simply use `*`. */
function multiply(one: number, other: number): number {
  const product = Math.imul(one, other);
  if (product !== one * other) throw new Error('Every product must fit in 32 bits');
  return product;
}
