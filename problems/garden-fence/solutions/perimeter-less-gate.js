const { readFileSync } = require('node:fs');

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => tokens[position++];

const width = Number(next());
const depth = Number(next());
const gate = Number(next());

const perimeter = 2 * (width + depth);
console.log(perimeter - gate);
