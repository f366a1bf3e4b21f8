import { readFileSync } from 'node:fs';

const [head, ...lines] = readFileSync(0, 'utf8').trim().split('\n');
const [fullPrice, , maxUses] = head.split(' ').map(Number);
const coupons = lines.map((line) => {
  const [kind, least, value] = line.split(' ');
  return { kind, least: Number(least), value: Number(value), isUsed: false };
});

function lowest(price: number, usesLeft: number): number {
  if (usesLeft === 0) return price;
  let best = price;
  for (const coupon of coupons) {
    if (coupon.isUsed || price < coupon.least) continue;
    const discount =
      coupon.kind === 'FLAT'
        ? Math.min(price, coupon.value)
        : Math.floor((price * coupon.value) / 100);
    coupon.isUsed = true;
    best = Math.min(best, lowest(price - discount, usesLeft - 1));
    coupon.isUsed = false;
  }
  return best;
}

console.log(String(lowest(fullPrice, maxUses)));
