export function permute(nums: number[]): number[][] {
  const found: number[][] = [];
  const used = nums.map(() => false);
  function extend(row: number[]): void {
    if (row.length === nums.length) found.push(row);
    for (const [index, card] of nums.entries()) {
      if (used[index]) continue;
      used[index] = true;
      extend([...row, card]);
    }
  }
  extend([]);
  return found;
}
