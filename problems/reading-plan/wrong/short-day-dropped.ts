import { readFileSync } from 'node:fs';

const [pages, first, extra] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let day = 0;
let left = pages;
for (let today = first; left >= today; today += extra) {
  left -= today;
  day++;
}
console.log(day);
