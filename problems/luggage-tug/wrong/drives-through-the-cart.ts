import { readFileSync } from 'node:fs';

const [, ...rows] = readFileSync(0, 'utf8').trim().split('\n');
const cells = rows.join('#');
const steps = [1, -1, rows[0].length + 1, -rows[0].length - 1];
const seen = new Set<string>();
const queue = [[cells.indexOf('T'), cells.indexOf('C'), 0, 0]];
for (const [tug, cart, hitched, time] of queue) {
  const key = `${tug} ${cart} ${hitched}`;
  if (seen.has(key) || [tug, cart].some((at) => (cells[at] ?? '#') === '#')) continue;
  seen.add(key);
  if (steps.includes(cart - tug)) queue.push([tug, cart, 1 - hitched, time + 1]);
  for (const step of steps) {
    const towed = tug + step === cart ? cart + step : tug;
    queue.push([tug + step, hitched ? towed : cart, hitched, time + 1]);
  }
}
const end = queue.find(
  ([tug, cart, hitched]) => cells[tug] === 'T' && cells[cart] === 'G' && !hitched,
);
console.log(end?.[3] ?? -1);
