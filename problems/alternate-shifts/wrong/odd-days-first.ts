import { readFileSync } from 'node:fs';

const [[n], orders, ...plans] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const odd = [0];
const even = [0];
for (let i = 0; i < n; i++) {
  odd.push(odd[i] + (i % 2 ? 0 : orders[i]));
  even.push(even[i] + (i % 2 ? orders[i] : 0));
}
console.log(plans.map(([l, r]) => `${odd[r] - odd[l - 1]} ${even[r] - even[l - 1]}`).join('\n'));
