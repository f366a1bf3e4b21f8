const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);

/** Keeps a stack of the closing brackets that are still due, with the next one on top. */
export function isValid(s: string): boolean {
  const expected: string[] = [];
  for (const bracket of s) {
    const closer = CLOSERS.get(bracket);
    if (closer !== undefined) expected.push(closer);
    else if (expected.pop() !== bracket) return false;
  }
  return expected.length === 0;
}
