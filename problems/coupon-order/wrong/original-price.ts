import { readFileSync } from 'node:fs';

const [[start, , k], ...all] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' '));
const usable = all.filter(([, least]) => +least <= +start);
let best = +start;
function visit(price: number, used: number, count: number): void {
  best = Math.min(best, Math.max(0, price));
  if (count === +k || price <= 0) return;
  for (const [i, [kind, , value]] of usable.entries()) {
    const off = kind === 'FLAT' ? +value : Math.floor((price * +value) / 100);
    if (!(used & (1 << i))) visit(price - off, used | (1 << i), count + 1);
  }
}
visit(+start, 0, 0);
console.log(best);
