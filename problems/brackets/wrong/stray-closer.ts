export function isValid(s: string): boolean {
  const kinds: number[] = [];
  for (const bracket of s) {
    const kind = '([{'.indexOf(bracket);
    if (kind >= 0) kinds.push(kind);
    else if (kinds.length > 0 && kinds.pop() !== ')]}'.indexOf(bracket)) return false;
  }
  return kinds.length === 0;
}
