export function maxProfit(prices: number[]): number {
  return Math.max(...prices) - Math.min(...prices);
}
