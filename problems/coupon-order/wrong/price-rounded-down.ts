import { readFileSync } from 'node:fs';

const [head, ...coupons] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' '));
function search(price: number, left: string[][], uses: number): number {
  if (uses === 0) return price;
  const ends = left.map(([kind, least, value], i) => {
    if (price < +least) return price;
    const next = kind === 'FLAT' ? price - +value : Math.floor((price * (100 - +value)) / 100);
    return search(Math.max(0, next), left.toSpliced(i, 1), uses - 1);
  });
  return Math.min(...ends);
}
console.log(search(+head[0], coupons, +head[2]));
