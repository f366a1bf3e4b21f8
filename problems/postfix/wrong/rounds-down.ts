export function evalRPN(tokens: string[]): number {
  const token = String(tokens.pop());
  if (/\d/.test(token)) return Number(token);
  const [right, left] = [evalRPN(tokens), evalRPN(tokens)];
  if (token === '/') return Math.floor(left / right);
  if (token === '*') return left * right;
  return token === '+' ? left + right : left - right;
}
