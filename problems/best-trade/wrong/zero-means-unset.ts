export function maxProfit(prices: number[]): number {
  let [bought, profit] = [0, 0];
  for (const price of prices) {
    if (!bought || price < bought) bought = price;
    else if (price - bought > profit) profit = price - bought;
  }
  return profit;
}
