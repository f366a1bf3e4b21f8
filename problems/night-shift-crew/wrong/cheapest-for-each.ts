import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, K], wages, ...licences] = lines.map((line) => line.split(' ').map(Number));
const byWage = [...wages.keys()].sort((one, other) => wages[one] - wages[other]);
const pairs = Array.from({ length: K }, (_, at) =>
  byWage.filter((worker) => licences[worker].includes(at + 1, 1)).slice(0, 2),
);
const total = [...new Set(pairs.flat())].reduce((sum, worker) => sum + wages[worker], 0);
console.log(pairs.every((pair) => pair.length === 2) ? total : -1);
