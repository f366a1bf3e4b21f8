import { readFileSync } from 'node:fs';

const [head, ...coupons] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' '));
let price = Number(head[0]);
for (let use = 0; use < Number(head[2]); use++) {
  const offers = coupons.map(([kind, least, value]) => {
    if (price < Number(least)) return 0;
    return kind === 'FLAT' ? Number(value) : Math.floor((price * Number(value)) / 100);
  });
  const most = Math.max(...offers);
  coupons.splice(offers.indexOf(most), 1);
  price = Math.max(0, price - most);
}
console.log(price);
