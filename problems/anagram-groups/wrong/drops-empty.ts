export function groupAnagrams(strs: string[]): string[][] {
  const groups: Record<string, string[]> = {};
  for (const word of strs) {
    const key = word.split('').sort().join();
    if (key) (groups[key] ??= []).push(word);
  }
  return Object.values(groups);
}
