/** Finds the fewest coins for every amount, from the smallest up. */
export function coinChange(coins: number[], amount: number): number {
  const fewest = [0];
  for (let total = 1; total <= amount; total++) {
    let best = Infinity;
    for (const coin of coins) {
      if (coin <= total) best = Math.min(best, fewest[total - coin] + 1);
    }
    fewest.push(best);
  }
  return fewest[amount] === Infinity ? -1 : fewest[amount];
}
