interface Source {
  size(low: number, high: number): number;
  integer(low: number, high: number): number;
  choose<Item>(items: Item[]): Item;
}

export function sample(source: Source): unknown[] {
  const [n, m] = [source.size(1, 15), source.size(3, 15)];
  const places = [0, 1, 2].map((taken) => source.integer(0, n * m - 3 + taken));
  const cells = Array.from({ length: n * m - 3 }, () => source.choose(['.', '.', '.', '#']));
  for (const [index, place] of places.entries()) cells.splice(place, 0, 'GCT'[index]);
  return [[n, m], ...Array.from({ length: n }, (_, r) => cells.slice(r * m, r * m + m).join(''))];
}
