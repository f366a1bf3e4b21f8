import { readFileSync } from 'node:fs';

const [, m, t, ...lines] = readFileSync(0, 'utf8').trim().split(/\s+/);
const text = lines.join('\n');
const steps = [-m - 1, -1, +m + 1, 1];
let cars = [...text].map((cell, at) => [at, 'ULDR'.indexOf(cell)]).filter(([, d]) => d >= 0);
for (let second = 0; second < +t; second++) {
  const claims = cars.flatMap(([at, d]) => [at, at + steps[d]]);
  cars = cars.map(([at, d]) => {
    const to = at + steps[d];
    if ('#\n'.includes(text[to] ?? '#')) return [at, (d + 1) % 4];
    return claims.indexOf(to) === claims.lastIndexOf(to) ? [to, d] : [at, (d + 2) % 4];
  });
}
const cells = [...text.replace(/[URDL]/g, '.')];
for (const [at, d] of cars) cells[at] = 'ULDR'[d];
console.log(cells.join(''));
