/** Fixes the least value of a triple, and closes in on the other two from both ends. */
export function threeSum(nums: number[]): number[][] {
  const sorted = [...nums].sort((one, other) => one - other);
  const triples: number[][] = [];
  for (const [index, first] of sorted.entries()) {
    if (first === sorted[index - 1]) continue;
    let left = index + 1;
    let right = sorted.length - 1;
    while (left < right) {
      const second = sorted[left];
      const sum = first + second + sorted[right];
      if (sum === 0) {
        triples.push([first, second, sorted[right]]);
        while (sorted[left] === second) left++;
      } else if (sum < 0) left++;
      else right--;
    }
  }
  return triples;
}
