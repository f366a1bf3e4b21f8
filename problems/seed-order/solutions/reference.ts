import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, goal], ...nurseries] = lines.map((line) => line.split(' ').map(Number));

/** Sizes 1, 2, 4, … and the rest. Some choice of them adds up to any number up to the stock. */
function bundlesOf(stock: number, size = 1): number[] {
  return stock <= size ? [stock] : [size, ...bundlesOf(stock - size, size * 2)];
}

/** Goes downwards, so that the entries it reads do not have this bundle yet. */
function offer(costs: Float64Array, grams: number, price: number): void {
  for (let need = goal; need > 0; need--) {
    costs[need] = Math.min(costs[need], costs[Math.max(0, need - grams)] + price);
  }
}

// The least cost of at least each number of grams.
let cheapest = Float64Array.from([0, ...new Array<number>(goal).fill(Infinity)]);
for (const [weight, price, stock, fee] of nurseries) {
  const ordering = cheapest.map((cost) => cost + fee);
  for (const packets of bundlesOf(stock)) offer(ordering, packets * weight, packets * price);
  cheapest = cheapest.map((cost, need) => Math.min(cost, ordering[need]));
}
console.log(cheapest[goal] === Infinity ? -1 : cheapest[goal]);
