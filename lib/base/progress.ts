import pMap from 'p-map';

/** How long work tells whoever waits for it how far it is, and learns that they have left. */
export interface Progress {
  report(this: void, done: number, total: number): void;
  signal: AbortSignal;
}

export const UNWATCHED: Progress = { report() {}, signal: new AbortController().signal };

/** The events of a route that reports progress. The last is its result or its refusal. */
export type ProgressEvent<Result> =
  | { progress: { done: number; total: number } }
  | { result: Result }
  | { refusal: { status: number; code: string; detail: string } };

/** Maps a few items at a time, in their order, and stops at the first failure. */
export async function mapWithProgress<Item, Result>(
  items: Item[],
  { report, signal }: Progress,
  convert: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  let done = 0;
  report(done, items.length);
  const tracked = async (item: Item) => {
    const result = await convert(item);
    report(++done, items.length);
    return result;
  };
  return pMap(items, tracked, { concurrency: 4, signal });
}
