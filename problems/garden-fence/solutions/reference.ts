import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const width = Number(next());
const depth = Number(next());
const gate = Number(next());

console.log(2 * (width + depth) - gate);
