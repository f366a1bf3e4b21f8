import { readFileSync } from 'node:fs';

const [, width, ...lines] = readFileSync(0, 'utf8').trim().split(/\s+/);
const map = lines.join('#');
const steps = [1, +width + 1].flatMap((step) => [step, -step]);
const keyOf = (pair: number[]): number => pair[0] * 256 + pair[1];
const queue = [[map.indexOf('T'), map.indexOf('C'), 0]];
const moves = new Map([[keyOf(queue[0]), 0]]);
for (const [tug, cart, count] of queue) {
  for (const step of steps) {
    const carts =
      tug + step === cart ? [cart + step] : steps.includes(cart - tug) ? [cart, tug] : [cart];
    for (const pair of carts.map((to) => [tug + step, to])) {
      if (pair.some((at) => !map[at] || map[at] === '#') || moves.has(keyOf(pair))) continue;
      moves.set(keyOf(pair), count + 1);
      queue.push([...pair, count + 1]);
    }
  }
}
console.log(moves.get(keyOf([map.indexOf('T'), map.indexOf('G')])) ?? -1);
