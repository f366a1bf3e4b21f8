export function dailyTemperatures(temperatures: number[]): number[] {
  const answer = new Array<number>(temperatures.length).fill(0);
  const stack: number[] = [];
  temperatures.forEach((temperature, day) => {
    const top = stack[stack.length - 1];
    if (temperatures[top] < temperature) {
      answer[top] = day - top;
      stack.pop();
    }
    stack.push(day);
  });
  return answer;
}
