import { readFileSync } from 'node:fs';

const numbers = readFileSync(0, 'utf8').trim().split(/\s+/).values();
const read = (): number => Number(numbers.next().value);

const [n, m] = [read(), read()];
const periods = Array.from({ length: n }, read);
const followers = periods.map((): number[] => []);
const unmetRules = new Int32Array(n);
for (let rule = 0; rule < m; rule++) {
  const before = read() - 1;
  const after = read() - 1;
  followers[before].push(after);
  unmetRules[after]++;
}

// For each committee, the latest day among its prerequisites that have approved so far.
const latest = new Int32Array(n);
const days = periods.map(() => -1);
const queue = [...periods.keys()].filter((committee) => unmetRules[committee] === 0);
for (const committee of queue) {
  const period = periods[committee];
  days[committee] = (Math.floor(latest[committee] / period) + 1) * period;
  for (const follower of followers[committee]) {
    latest[follower] = Math.max(latest[follower], days[committee]);
    unmetRules[follower]--;
    if (unmetRules[follower] === 0) queue.push(follower);
  }
}
console.log(days.join('\n'));
