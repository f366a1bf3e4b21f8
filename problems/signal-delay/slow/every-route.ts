export function networkDelayTime(times: number[][], n: number, k: number): number {
  const best = new Array<number>(n + 1).fill(Infinity);
  const onRoute = new Set<number>();
  function walk(station: number, now: number): void {
    best[station] = Math.min(best[station], now);
    onRoute.add(station);
    for (const [from, to, time] of times) {
      if (from === station && !onRoute.has(to)) walk(to, now + time);
    }
    onRoute.delete(station);
  }
  walk(k, 0);
  const last = Math.max(...best.slice(1));
  return last === Infinity ? -1 : last;
}
