import { readFileSync } from 'node:fs';

interface Visit {
  junction: number;
  time: number;
}

interface Street {
  to: number;
  walk: number;
  flow: number;
}

/** A pairing heap: the earliest visit, and the heaps that lost to it. */
interface Heap {
  top: Visit;
  rest: Heap[];
}

function meld(one: Heap | undefined, other: Heap): Heap {
  if (!one) return other;
  const winner = one.top.time < other.top.time ? one : other;
  winner.rest.push(winner === one ? other : one);
  return winner;
}

/** Melding in pairs first is what keeps the heap quick. */
function withoutTop({ rest }: Heap): Heap | undefined {
  const pairs: Heap[] = [];
  for (let last = rest.pop(); last; last = rest.pop()) pairs.push(meld(rest.pop(), last));
  return pairs.reduceRight(meld, undefined);
}

const numbers = readFileSync(0, 'utf8').trim().split(/\s+/).values();
const read = (): number => Number(numbers.next().value);

const [n, m, k] = [read(), read(), read()];
const breaches = Array.from({ length: k }, () => ({ junction: read() - 1, time: 0 }));
const streets = Array.from({ length: n }, (): Street[] => []);
for (let street = 0; street < m; street++) {
  const [a, b, walk, flow] = [read() - 1, read() - 1, read(), read()];
  streets[a].push({ to: b, walk, flow });
  streets[b].push({ to: a, walk, flow });
}

/** Dijkstra's algorithm, for any rule under which a street only makes the time later. */
function leastTimes(starts: Visit[], after: (time: number, street: Street) => number): number[] {
  const times = streets.map(() => Infinity);
  let heap: Heap | undefined;
  for (const top of starts) heap = meld(heap, { top, rest: [] });
  while (heap) {
    const { junction, time } = heap.top;
    heap = withoutTop(heap);
    if (times[junction] !== Infinity) continue;
    times[junction] = time;
    for (const street of streets[junction]) {
      if (times[street.to] !== Infinity) continue;
      heap = meld(heap, { top: { junction: street.to, time: after(time, street) }, rest: [] });
    }
  }
  return times;
}

const lastDry = leastTimes(breaches, (time, { flow }) => time + flow).map((time) => time - 1);
// The deadlines are negated, so that the latest one is the least.
const negated = leastTimes([{ junction: n - 1, time: -lastDry[n - 1] }], (time, { to, walk }) =>
  Math.max(time + walk, -lastDry[to]),
);
console.log(negated.map((time) => Math.max(-1, -time)).join('\n'));
