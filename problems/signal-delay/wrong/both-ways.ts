export function networkDelayTime(times: number[][], n: number, k: number): number {
  const best = new Array<number>(n + 1).fill(Infinity);
  best[k] = 0;
  for (let round = 1; round < n; round++) {
    for (const [from, to, time] of times) {
      best[to] = Math.min(best[to], best[from] + time);
      best[from] = Math.min(best[from], best[to] + time);
    }
  }
  const last = Math.max(...best.slice(1));
  return last === Infinity ? -1 : last;
}
