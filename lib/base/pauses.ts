import { setImmediate } from 'node:timers/promises';

const TURN_MS = 10;

/** The items, with a pause for other requests whenever the loop over them has had its turn. */
export async function* withPauses<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < TURN_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}
