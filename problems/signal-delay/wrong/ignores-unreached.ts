export function networkDelayTime(times: number[][], n: number, k: number): number {
  const best = new Map([[k, 0]]);
  for (let round = 1; round < n; round++) {
    for (const [from, to, time] of times) {
      const arrival = (best.get(from) ?? Infinity) + time;
      if (arrival < (best.get(to) ?? Infinity)) best.set(to, arrival);
    }
  }
  return Math.max(...best.values());
}
