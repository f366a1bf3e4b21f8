import { readFileSync } from 'node:fs';

const words = readFileSync(0, 'utf8').trim().split(/\s+/);
const [n, m, ...sand] = words.slice(0, -1).map(Number);
const step = (at: number, way: number): number =>
  [at - m, (at + 1) % m ? at + 1 : -1, at + m < n * m ? at + m : -1, at % m ? at - 1 : -1][way];
const around = sand.map((_, at) =>
  [0, 1, 2, 3].map((way) => step(at, way)).filter((to) => to >= 0),
);
for (const way of [...words[words.length - 1]].map((letter) => 'URDL'.indexOf(letter))) {
  for (const edge of [...sand.keys()].filter((at) => step(at, way ^ 2) < 0)) {
    for (let at = edge, shadow = 0, air = 0; at >= 0; at = step(at, way)) {
      const change = sand[at] < shadow ? air : -Math.min(1, sand[at]);
      shadow = Math.max(shadow - 1, sand[at]);
      [sand[at], air] = [sand[at] + change, air - change];
    }
  }
  sand.forEach((height, at) => {
    const to = around[at].reduce((low, other) => (sand[other] < sand[low] ? other : low), at);
    const amount = Math.floor((height - sand[to]) / 3);
    sand[at] -= amount;
    sand[to] += amount;
  });
  const seen = new Set<number>();
  const fill = (at: number, height: number): number[] =>
    sand[at] === height && !seen.has(at) && seen.add(at)
      ? [at, ...around[at].flatMap((to) => fill(to, height))]
      : [];
  const plateaus = sand.map((height, at) => fill(at, height)).filter((cells) => cells.length);
  plateaus.sort((a, b) => b.length - a.length || sand[a[0]] - sand[b[0]]);
  for (const at of plateaus[0]) sand[at]++;
}
console.log(sand.join(' '));
