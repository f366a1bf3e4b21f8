export function maxProfit(prices: number[]): number {
  const lowest = Math.min(...prices);
  return Math.max(...prices.slice(prices.indexOf(lowest))) - lowest;
}
