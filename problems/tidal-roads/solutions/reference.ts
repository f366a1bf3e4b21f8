import { readFileSync } from 'node:fs';

interface Arrival {
  island: number;
  time: number;
}

/** A binary heap: no arrival is earlier than its parent. */
const heap: Arrival[] = [];

function push(arrival: Arrival): void {
  let at = heap.length;
  while (at > 0 && heap[(at - 1) >> 1].time > arrival.time) {
    heap[at] = heap[(at - 1) >> 1];
    at = (at - 1) >> 1;
  }
  heap[at] = arrival;
}

function popEarliest(): Arrival {
  const earliest = heap[0];
  const last = heap[heap.length - 1];
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (heap[child + 1]?.time < heap[child].time) child++;
    if (last.time <= heap[child].time) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  heap.pop();
  return earliest;
}

const numbers = readFileSync(0, 'utf8').trim().split(/\s+/).values();
const read = (): number => Number(numbers.next().value);

const [n, m, cycle] = [read(), read(), read()];
const roads = Array.from({ length: n }, (): { to: number; walk: number; dry: number }[] => []);
for (let road = 0; road < m; road++) {
  const [a, b, walk, dry] = [read() - 1, read() - 1, read(), read()];
  if (walk > dry) continue;
  roads[a].push({ to: b, walk, dry });
  roads[b].push({ to: a, walk, dry });
}

const settled = new Map<number, number>();
push({ island: 0, time: 0 });
while (heap.length > 0) {
  const { island, time } = popEarliest();
  if (settled.has(island)) continue;
  settled.set(island, time);
  const phase = time % cycle;
  for (const { to, walk, dry } of roads[island]) {
    const wait = phase + walk <= dry ? 0 : cycle - phase;
    if (!settled.has(to)) push({ island: to, time: time + wait + walk });
  }
}
console.log(String(settled.get(n - 1) ?? -1));
