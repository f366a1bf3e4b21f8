import { readFileSync } from 'node:fs';

const [, m, ...rows] = readFileSync(0, 'utf8').trim().split(/\s+/);
const cells = rows.join('#');
const [home, start, gate] = [...'TCG'].map((letter) => cells.indexOf(letter));
const times = new Map([[`${home},${start},0`, 0]]);
for (const [state, time] of times) {
  const [tug, cart, hitched] = state.split(',').map(Number);
  for (const to of [tug - 1, tug + 1, tug - +m - 1, tug + +m + 1]) {
    const next = to === cart ? [tug, cart, 1 - hitched] : [to, hitched ? tug : cart, hitched];
    if (cells[to] && cells[to] !== '#' && !times.has(`${next}`)) times.set(`${next}`, time + 1);
  }
}
console.log(times.get(`${home},${gate},0`) ?? -1);
