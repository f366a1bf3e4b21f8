export function dailyTemperatures(temperatures: number[]): number[] {
  return temperatures.map((own, day) => {
    let wait = 0;
    while (day + wait + 1 < temperatures.length && temperatures[day + wait] <= own) wait++;
    return wait;
  });
}
