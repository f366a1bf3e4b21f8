/** Decides for each element in turn whether it is left out or taken. */
export function subsets(nums: number[]): number[][] {
  const found: number[][] = [];
  const chosen: number[] = [];

  function decide(index: number): void {
    if (index === nums.length) {
      found.push([...chosen]);
      return;
    }
    decide(index + 1);
    chosen.push(nums[index]);
    decide(index + 1);
    chosen.pop();
  }

  decide(0);
  return found;
}
