export function evalRPN(tokens: string[]): number {
  const stack: number[] = [];
  const pop = (): number => stack.pop() ?? 0;
  for (const token of tokens) {
    if (token === '+') stack.push(pop() + pop());
    else if (token === '-') stack.push(pop() - pop());
    else if (token === '*') stack.push(pop() * pop());
    else if (token === '/') stack.push(Math.trunc(pop() / pop()));
    else stack.push(Number(token));
  }
  return pop();
}
