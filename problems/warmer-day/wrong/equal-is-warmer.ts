export function dailyTemperatures(temperatures: number[]): number[] {
  const answer = temperatures.map(() => 0);
  const later: number[] = [];
  for (let day = temperatures.length - 1; day >= 0; day--) {
    while (temperatures[later[later.length - 1]] < temperatures[day]) later.pop();
    answer[day] = (later.at(-1) ?? day) - day;
    later.push(day);
  }
  return answer;
}
