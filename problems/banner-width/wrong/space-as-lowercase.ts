import { readFileSync } from 'node:fs';

const [widths, text] = readFileSync(0, 'utf8').trim().split('\n');
const [upper, lower] = widths.split(' ').map(Number);
const capitals = text.replace(/[^A-Z]/g, '').length;
console.log(capitals * upper + (text.length - capitals) * lower);
