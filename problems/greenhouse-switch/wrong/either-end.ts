import { readFileSync } from 'node:fs';

const [low, high, temperature] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
if (temperature >= low || temperature <= high) console.log('REST');
else console.log(temperature < low ? 'HEAT' : 'COOL');
