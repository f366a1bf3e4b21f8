import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const low = Number(next());
const high = Number(next());
const temperature = Number(next());

if (temperature < low) {
  console.log('HEAT');
} else if (temperature > high) {
  console.log('COOL');
} else {
  console.log('REST');
}
