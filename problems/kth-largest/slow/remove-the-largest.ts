export function findKthLargest(nums: number[], k: number): number {
  for (let place = 0; place < k; place++) {
    let largest = place;
    for (let index = place + 1; index < nums.length; index++) {
      if (nums[index] > nums[largest]) largest = index;
    }
    [nums[place], nums[largest]] = [nums[largest], nums[place]];
  }
  return nums[k - 1];
}
