import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[N, K], wages, ...licences] = lines.map((line) => line.split(' ').map(Number));
const masks = licences.map(([, ...own]) => own.reduce((bits, at) => bits | (1 << (at - 1)), 0));

let best = Infinity;
function choose(worker: number, once: number, twice: number, cost: number): void {
  if (cost >= best) return;
  if (twice === (1 << K) - 1) best = cost;
  else if (worker < N) {
    choose(worker + 1, once | masks[worker], twice | (once & masks[worker]), cost + wages[worker]);
    choose(worker + 1, once, twice, cost);
  }
}
choose(0, 0, 0, 0);
console.log(best === Infinity ? -1 : best);
