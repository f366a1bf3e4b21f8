export function coinChange(coins: number[], amount: number): number {
  function fewest(left: number): number {
    if (left <= 0) return left === 0 ? 0 : Infinity;
    return 1 + Math.min(...coins.map((coin) => fewest(left - coin)));
  }
  const best = fewest(amount);
  return best === Infinity ? -1 : best;
}
