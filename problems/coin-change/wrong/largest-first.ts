export function coinChange(coins: number[], amount: number): number {
  let count = 0;
  for (const coin of coins.sort((one, other) => other - one)) {
    count += Math.floor(amount / coin);
    amount %= coin;
  }
  return amount === 0 ? count : -1;
}
