export function isValid(s: string): boolean {
  return ['()', '[]', '{}'].every(([opener, closer]) => {
    let open = 0;
    for (const bracket of s) {
      if (bracket === opener) open++;
      if (bracket === closer && --open < 0) return false;
    }
    return open === 0;
  });
}
