export function evalRPN(tokens: string[]): number {
  const values: number[] = [];
  let size = 0;
  for (const token of tokens) {
    if (token === '+') values[--size - 1] += values[size];
    else if (token === '-') values[--size - 1] -= values[size];
    else if (token === '*') values[--size - 1] *= values[size];
    else if (token === '/') values[--size - 1] /= values[size];
    else values[size++] = Number(token);
  }
  return Math.trunc(values[0]);
}
