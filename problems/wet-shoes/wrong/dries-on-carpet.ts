import { readFileSync } from 'node:fs';

const [n, m, k, ...grid] = readFileSync(0, 'utf8').trim().split(/\s+/);
const seen = new Set<string>();
let layer = [[0, 0, 0]];
let steps = 0;
while (layer.length > 0 && !layer.some(([y, x]) => y === +n - 1 && x === +m - 1)) {
  layer = layer
    .flatMap(([y, x, wet]) =>
      [-1, 1].flatMap((d) => [
        [y + d, x, wet],
        [y, x + d, wet],
      ]),
    )
    .map(([y, x, wet]) => [y, x, grid[y]?.[x] === 'W' ? +k : Math.max(0, wet - 1)])
    .filter(([y, x, wet]) => (wet ? '.W' : '.WC').includes(grid[y]?.[x] ?? '#'))
    .filter((state) => !seen.has(`${state}`) && seen.add(`${state}`));
  steps++;
}
console.log(layer.length > 0 ? steps : -1);
