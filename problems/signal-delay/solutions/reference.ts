/** Dijkstra's algorithm: settles the stations in the order in which they hear. */
export function networkDelayTime(times: number[][], n: number, k: number): number {
  const links = Array.from({ length: n }, (): [to: number, time: number][] => []);
  for (const [from, to, time] of times) links[from - 1].push([to - 1, time]);

  const heardAt = new Array<number>(n).fill(Infinity);
  heardAt[k - 1] = 0;
  const unsettled = new Set(heardAt.keys());
  while (unsettled.size > 0) {
    const next = [...unsettled].reduce((one, other) =>
      heardAt[other] < heardAt[one] ? other : one,
    );
    unsettled.delete(next);
    for (const [to, time] of links[next]) heardAt[to] = Math.min(heardAt[to], heardAt[next] + time);
  }

  const last = Math.max(...heardAt);
  return last === Infinity ? -1 : last;
}
