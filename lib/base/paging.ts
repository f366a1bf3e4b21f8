export interface PageRequest {
  limit: number;
  /** What the previous page gave as `next`. */
  cursor?: number;
}

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** Makes a page of up to `limit + 1` rows: the extra one only shows that there are more. */
export function toPage<Item>(
  rows: Item[],
  limit: number,
  cursorAfter: (last: Item) => number,
): Page<Item> {
  const items = rows.slice(0, limit);
  return { items, next: rows.length > limit ? `${cursorAfter(items[limit - 1])}` : null };
}

/** A page of a list that is short enough to hold whole. */
export function sliceOf<Item>(all: Item[], { limit, cursor = 0 }: PageRequest): Page<Item> {
  return toPage(all.slice(cursor), limit, () => cursor + limit);
}
