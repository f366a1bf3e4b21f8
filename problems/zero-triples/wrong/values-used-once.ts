export function threeSum(nums: number[]): number[][] {
  const values = new Set(nums);
  const triples: number[][] = [];
  for (const low of values) {
    for (const high of values) {
      const middle = -low - high;
      if (low < middle && middle < high && values.has(middle)) triples.push([low, middle, high]);
    }
  }
  return triples;
}
