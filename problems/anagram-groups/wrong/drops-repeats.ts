export function groupAnagrams(strs: string[]): string[][] {
  const groups: Record<string, Set<string>> = {};
  for (const word of strs) (groups[word.split('').sort().join()] ??= new Set()).add(word);
  return Object.values(groups).map((group) => [...group]);
}
