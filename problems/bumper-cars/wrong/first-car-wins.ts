import { readFileSync } from 'node:fs';

const [n, m, t, ...start] = readFileSync(0, 'utf8').trim().split(/\s+/);
let old = start;
for (let left = +t; left > 0; left--) {
  const next = old.map((line) => [...line.replace(/[URDL]/g, '.')]);
  for (let y = 0; y < +n; y++) {
    for (let x = 0; x < +m; x++) {
      const d = 'URDL'.indexOf(old[y][x]);
      if (d < 0) continue;
      const [r, c] = [y + [-1, 0, 1, 0][d], x + [0, 1, 0, -1][d]];
      if ((old[r]?.[c] ?? '#') === '#') next[y][x] = 'RDLU'[d];
      else if (old[r][c] === '.' && next[r][c] === '.') next[r][c] = old[y][x];
      else next[y][x] = 'DLUR'[d];
    }
  }
  old = next.map((row) => row.join(''));
}
console.log(old.join('\n'));
