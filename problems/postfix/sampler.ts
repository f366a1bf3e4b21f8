interface Source {
  size(low: number, high: number): number;
  integer(low: number, high: number): number;
  choose<Item>(items: Item[]): Item;
}

/** Any expression: at each step it writes a number, or an operator whose result is allowed. */
export function sample(source: Source): string[][] {
  let numbersLeft = Math.ceil(source.size(1, 10_000) / 2);
  const tokens: string[] = [];
  const stack: number[] = [];
  while (numbersLeft > 0 || stack.length > 1) {
    if (stack.length < 2 || (numbersLeft > 0 && source.choose([false, true]))) {
      const value = source.integer(-200, 200);
      tokens.push(String(value));
      stack.push(value);
      numbersLeft--;
      continue;
    }
    const [a, b] = stack.splice(-2);
    const results = Object.entries({ '+': a + b, '-': a - b, '*': a * b, '/': Math.trunc(a / b) });
    const [operator, result] = source.choose(results.filter(([, value]) => value === (value | 0)));
    tokens.push(operator);
    stack.push(result);
  }
  return [tokens];
}
