import { readFileSync } from 'node:fs';

const [pages, first, extra] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let day = 0;
let read = 0;
while (read < pages) {
  day++;
  read += first + day * extra;
}
console.log(day);
