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
  let state = Math.imul(order.seed ?? 0, 0x9e3779b9);

  function word() {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  }
  const fraction = () => (word() * 2 ** 21 + (word() >>> 11)) / 2 ** 53;
  const upTo = (/** @type {number} */ most) => Math.floor(fraction() * (most + 1));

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

  /** @type {(value: unknown) => string[]} */
  function linesOf(value) {
    if (!Array.isArray(value)) return [String(typeof value === 'boolean' ? Number(value) : value)];
    const lines = value.flatMap(linesOf);
    return value.some(Array.isArray) ? lines : [lines.join(' ')];
  }

  // @ts-expect-error The author's text declares it.
  const entry = typeof sample === 'function' ? sample : null;
  if (!entry) throw new Error('A sampler must define sample(source)');
  /** @type {string | unknown[]} */
  const input = entry(source);
  const write = order.onStdin ? linesOf : (/** @type {unknown} */ value) => JSON.stringify(value);
  const text = typeof input === 'string' ? input : `${input.flatMap(write).join('\n')}\n`;
  console.log(`\n${JSON.stringify({ text, choices: made.join(' ') })}`);
})();
