const INT_MAX = 2147483647;

export function coinChange(coins: number[], amount: number): number {
  const fewest = new Array<number>(amount + 1).fill(INT_MAX);
  fewest[0] = 0;
  for (let total = 1; total <= amount; total++) {
    for (const coin of coins) {
      if (coin <= total) fewest[total] = Math.min(fewest[total], (fewest[total - coin] + 1) | 0);
    }
  }
  return fewest[amount] === INT_MAX ? -1 : fewest[amount];
}
