export function threeSum(nums: number[]): number[][] {
  const triples: number[][] = [];
  for (let first = 0; first < nums.length; first++) {
    for (let second = 0; second < first; second++) {
      for (let third = 0; third < second; third++) {
        if (nums[first] + nums[second] + nums[third] === 0)
          triples.push([nums[first], nums[second], nums[third]]);
      }
    }
  }
  return triples;
}
