const OPERATIONS = new Map<string, (left: number, right: number) => number>([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['/', (left, right) => Math.trunc(left / right)],
]);

/** Values wait on a stack until an operator replaces the top two with its result. */
export function evalRPN(tokens: string[]): number {
  const stack: number[] = [];
  for (const token of tokens) {
    const operate = OPERATIONS.get(token);
    if (operate) {
      const [left, right] = stack.splice(-2);
      stack.push(checked(operate(left, right)));
    } else stack.push(numberOf(token));
  }
  if (stack.length !== 1) throw new Error('The tokens must form exactly one expression');
  return stack[0];
}

// The rest only refuses inputs that the statement rules out.

function numberOf(token: string): number {
  if (!/^(0|-?([1-9]\d?|1\d\d|200))$/.test(token))
    throw new Error('A token must be an operator, or a plain integer from -200 to 200');
  return Number(token);
}

function checked(result: number): number {
  if (result !== (result | 0))
    throw new Error('An operator needs two operands, no zero divisor, and a result within 32 bits');
  return result;
}
