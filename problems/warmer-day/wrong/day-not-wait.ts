export function dailyTemperatures(temperatures: number[]): number[] {
  return temperatures.map((own, day) => {
    for (let later = day + 1; later < temperatures.length; later++) {
      if (temperatures[later] > own) return later;
    }
    return 0;
  });
}
