function areAnagrams(one: string, other: string): boolean {
  if (one.length !== other.length) return false;
  const surplus = new Array<number>(26).fill(0);
  for (let index = 0; index < one.length; index++) {
    surplus[one.charCodeAt(index) - 97]++;
    surplus[other.charCodeAt(index) - 97]--;
  }
  return surplus.every((count) => count === 0);
}

export function groupAnagrams(strs: string[]): string[][] {
  const groups: string[][] = [];
  for (const word of strs) {
    const group = groups.find(([first]) => areAnagrams(first, word));
    if (group) group.push(word);
    else groups.push([word]);
  }
  return groups;
}
