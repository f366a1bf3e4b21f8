import { readFileSync } from 'node:fs';

const [muffins, boxSize] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const boxes = Math.floor(muffins / boxSize);
console.log(`${boxes} ${(boxes + 1) * boxSize - muffins}`);
