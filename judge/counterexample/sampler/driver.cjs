// Follows a sampler's own text: see protocol.ts. Its names stay in here, apart from the author's.
/* global sample */
void (function driveSampler() {
  const order = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
  /** @type {number[] | undefined} */
  const given = order.choices?.split(' ').map(Number);
  /** @type {number[]} */
  const sizes = order.sizes ?? [0];
  /** @type {number[]} */
  const made = [];
  const { fraction, upTo } = require('./seeded.cjs').seeded(order.seed ?? 0);

  /**
   * @param {number} most
   * @param {() => number} draw
   */
  function record(most, draw) {
    if (!(most >= 0)) throw new RangeError('There is nothing to choose from');
    if (made.length >= order.limit) throw new Error('The sampler makes too many choices');
    const choice = Math.min(given ? (given[made.length] ?? 0) : draw(), most);
    made.push(choice);
    return choice;
  }
  const uniform = (/** @type {number} */ most) => record(most, () => upTo(most));
  const distance = (/** @type {number} */ most) =>
    record(most, () => {
      const roll = fraction();
      // Now and then it strays, so that a loop which waits for a new value ends.
      if (order.spread && roll < 0.9) return upTo(Math.min(order.spread, most));
      return roll > 0.95 && !order.isExact ? most : upTo(most);
    });

  const source = {
    /** @type {(low: number, high: number) => number} */
    integer(low, high) {
      if (low < 0 && high > 0) return uniform(1) ? 0 - distance(-low) : distance(high);
      return low >= 0 ? low + distance(high - low) : high - distance(high - low);
    },
    /** @type {(low: number, high: number) => number} */
    size(low, high) {
      const wanted = Math.max(0, Number(sizes.length > 1 ? sizes.shift() : sizes[0]) - low);
      const least = order.isExact ? wanted : wanted > 20 ? wanted >> 1 : 0;
      return low + record(high - low, () => least + upTo(wanted - least));
    },
    /** @type {(items: Iterable<unknown>) => unknown} */
    choose(items) {
      const list = Array.isArray(items) ? items : [...items];
      return list[uniform(list.length - 1)];
    },
    /** @type {(items: Iterable<unknown>) => unknown[]} */
    shuffled(items) {
      const list = [...items];
      for (let index = 0; index < list.length - 1; index++) {
        const other = index + uniform(list.length - 1 - index);
        [list[index], list[other]] = [list[other], list[index]];
      }
      return list;
    },
  };

  // @ts-expect-error The author's text declares it.
  const entry = typeof sample === 'function' ? sample : null;
  if (!entry) throw new Error('A sampler must define sample(source)');
  const text = require('./input-text.cjs').inputText(entry(source), order.onStdin);
  console.log(`\n${JSON.stringify({ text, choices: made.join(' ') })}`);
})();
