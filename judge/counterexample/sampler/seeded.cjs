// Random numbers that are the same for a seed on every machine, in Node and in QuickJS.
'use strict';

/** @param {number} seed */
exports.seeded = function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b9);

  function word() {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  }
  const fraction = () => (word() * 2 ** 21 + (word() >>> 11)) / 2 ** 53;
  const upTo = (/** @type {number} */ most) => Math.floor(fraction() * (most + 1));
  return { fraction, upTo };
};
