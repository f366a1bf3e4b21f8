interface Source {
  size(low: number, high: number): number;
  integer(low: number, high: number): number;
}

/** Different values in preorder, and for each node the size of its left subtree: that is every tree. */
export function sample(source: Source): number[][] {
  const count = source.size(1, 3000);
  const taken = new Set<number>();
  const inorder: number[] = [];

  function fill(start: number, end: number): void {
    if (start === end) return;
    let value = source.integer(-3000, 3000);
    while (taken.has(value)) value = value === 3000 ? -3000 : value + 1;
    taken.add(value);
    const place = start + source.integer(0, end - start - 1);
    inorder[place] = value;
    fill(start, place);
    fill(place + 1, end);
  }

  fill(0, count);
  return [[...taken], inorder];
}
