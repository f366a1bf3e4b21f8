/** Days wait on a stack, with the coldest on top, until a warmer one comes. */
export function dailyTemperatures(temperatures: number[]): number[] {
  const waits = temperatures.map(() => 0);
  const waiting: number[] = [];
  for (const [today, temperature] of temperatures.entries()) {
    let day = waiting.at(-1);
    while (day !== undefined && temperatures[day] < temperature) {
      waits[day] = today - day;
      waiting.pop();
      day = waiting.at(-1);
    }
    waiting.push(today);
  }
  return waits;
}
