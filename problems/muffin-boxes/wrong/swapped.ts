import { readFileSync } from 'node:fs';

const [muffins, boxSize] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(`${muffins % boxSize} ${Math.floor(muffins / boxSize)}`);
