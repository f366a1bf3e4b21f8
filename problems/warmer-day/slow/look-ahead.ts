export function dailyTemperatures(temperatures: number[]): number[] {
  return temperatures.map((own, day) => {
    let later = day + 1;
    while (later < temperatures.length && temperatures[later] <= own) later++;
    return later < temperatures.length ? later - day : 0;
  });
}
