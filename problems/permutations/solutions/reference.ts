/** Tries every unused card in the next place, and takes it back afterwards. */
export function permute(nums: number[]): number[][] {
  const found: number[][] = [];
  const row: number[] = [];
  const used = new Set<number>();

  function fillNextPlace(): void {
    if (row.length === nums.length) found.push([...row]);
    for (const card of nums) {
      if (used.has(card)) continue;
      used.add(card);
      row.push(card);
      fillNextPlace();
      row.pop();
      used.delete(card);
    }
  }

  fillNextPlace();
  return found;
}
