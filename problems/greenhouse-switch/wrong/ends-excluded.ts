import { readFileSync } from 'node:fs';

const [low, high, temperature] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
if (temperature <= low) console.log('HEAT');
else if (temperature >= high) console.log('COOL');
else console.log('REST');
