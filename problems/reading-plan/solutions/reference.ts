import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const pages = Number(next());
const first = Number(next());
const extra = Number(next());

let day = 0;
let read = 0;
let today = first;
while (read < pages) {
  day++;
  read += today;
  today += extra;
}
console.log(day);
