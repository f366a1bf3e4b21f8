export function coinChange(coins: number[], amount: number): number {
  const steps = new Map([[amount, 0]]);
  for (const [left, count] of steps) {
    for (const coin of coins) {
      if (coin === left) return count + 1;
      if (coin < left && !steps.has(left - coin)) steps.set(left - coin, count + 1);
    }
  }
  return -1;
}
