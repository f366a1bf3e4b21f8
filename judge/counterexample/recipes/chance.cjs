// Built-in tests are made with these, so a change to what one returns for a seed changes those tests.
'use strict';
const { seeded } = require('../sampler/seeded.cjs');

/** @typedef {import('../../contract/recipes').Chance} Chance */

/**
 * @param {number} seed
 * @returns {Chance}
 */
exports.chanceOf = function chanceOf(seed) {
  const { upTo } = seeded(seed);

  /** @type {Chance['integer']} */
  function integer(low, high) {
    if (!(low <= high)) throw new RangeError(`No integer is from ${low} to ${high}`);
    return low + upTo(high - low);
  }

  /** @type {Chance['choose']} */
  const choose = (items) => items[integer(0, items.length - 1)];

  /** @type {Chance['shuffled']} */
  function shuffled(items) {
    const list = [...items];
    for (let index = list.length - 1; index > 0; index--) {
      const other = upTo(index);
      [list[index], list[other]] = [list[other], list[index]];
    }
    return list;
  }

  /** @type {Chance['distinct']} */
  function distinct(count, low, high) {
    if (count > high - low + 1) throw new RangeError(`${low} to ${high} has no ${count} integers`);
    // Floyd's method draws each once, however few are left.
    const taken = new Set();
    for (let top = high - count + 1; top <= high; top++) {
      const drawn = integer(low, top);
      taken.add(taken.has(drawn) ? top : drawn);
    }
    return shuffled(taken);
  }

  /** @type {Chance['tree']} */
  function tree(values, lean = 'random') {
    /** @type {(low: number, high: number) => number} */
    const rootAmong = {
      random: integer,
      balanced: (/** @type {number} */ low, /** @type {number} */ high) => (low + high) >> 1,
      left: Math.max,
      right: Math.min,
      zigzag: (/** @type {number} */ low, /** @type {number} */ high) =>
        (high - low) % 2 === 0 ? low : high,
    }[lean];
    const levelOrder = [];
    const spans = [[0, values.length - 1]];
    for (const [low, high] of spans) {
      const root = low > high ? null : rootAmong(low, high);
      levelOrder.push(root === null ? null : values[root]);
      if (root !== null) spans.push([low, root - 1], [root + 1, high]);
    }
    while (levelOrder.at(-1) === null) levelOrder.pop();
    return levelOrder;
  }

  /** @type {Chance['edges']} */
  function edges(nodes, count, firstNode = 0) {
    if (count > (nodes * (nodes - 1)) / 2)
      throw new RangeError(`${nodes} nodes have no ${count} edges`);
    const names = distinct(nodes, firstNode, firstNode + nodes - 1);
    /** @type {Map<number, [number, number]>} */
    const pairs = new Map();
    while (pairs.size < count) {
      const later = pairs.size < nodes - 1 ? pairs.size + 1 : integer(1, nodes - 1);
      const earlier = upTo(later - 1);
      const [one, other] = shuffled([names[earlier], names[later]]);
      pairs.set(later * nodes + earlier, [one, other]);
    }
    return [...pairs.values()];
  }

  return {
    ...{ integer, choose, shuffled, distinct, tree, edges },
    integers: (count, low, high) => Array.from({ length: count }, () => integer(low, high)),
    word: (length, alphabet) => Array.from({ length }, () => choose(alphabet)).join(''),
  };
};
