export function networkDelayTime(times: number[][], n: number, k: number): number {
  const delay = Array.from({ length: n }, () => new Array<number>(n).fill(0));
  for (const [from, to, time] of times) delay[from - 1][to - 1] = time;
  const best = new Array<number>(n).fill(Infinity);
  best[k - 1] = 0;
  const queue = [k - 1];
  for (const from of queue) {
    for (const [to, time] of delay[from].entries()) {
      if (!time || best[from] + time >= best[to]) continue;
      best[to] = best[from] + time;
      queue.push(to);
    }
  }
  return best.includes(Infinity) ? -1 : Math.max(...best);
}
