export function networkDelayTime(times: number[][], n: number, k: number): number {
  const heardAt = new Map([[k, 0]]);
  for (const [station, now] of heardAt) {
    for (const [from, to, time] of times) {
      if (from === station && !heardAt.has(to)) heardAt.set(to, now + time);
    }
  }
  return heardAt.size === n ? Math.max(...heardAt.values()) : -1;
}
