import { readFileSync } from 'node:fs';

const [, m, k, ...lines] = readFileSync(0, 'utf8').trim().split(/\s+/);
const cells = lines.join('#');
const distance = new Map([[0, 0]]);
let answer = -1;
for (const [state, steps] of distance) {
  const [at, wet] = [Math.floor(state / 10), state % 10];
  if (at === cells.length - 1 && answer < 0) answer = steps;
  for (const to of [at, at - 1, at + 1, at - +m - 1, at + +m + 1]) {
    if (!(wet ? '.W' : '.WC').includes(cells[to] ?? '#')) continue;
    const next = to * 10 + (cells[to] === 'W' ? +k : Math.max(0, wet - 1));
    if (!distance.has(next)) distance.set(next, steps + 1);
  }
}
console.log(answer);
