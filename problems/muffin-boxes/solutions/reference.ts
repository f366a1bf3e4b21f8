import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const muffins = Number(next());
const boxSize = Number(next());

const boxes = Math.floor(muffins / boxSize);
const leftOver = muffins % boxSize;
console.log(`${boxes} ${leftOver}`);
