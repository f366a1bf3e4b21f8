export function groupAnagrams(strs: string[]): string[][] {
  const sums = strs.map((word) => [...word].reduce((sum, at) => sum + at.charCodeAt(0), 0));
  return [...new Set(sums)].map((sum) => strs.filter((_, index) => sums[index] === sum));
}
