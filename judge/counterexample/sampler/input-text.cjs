'use strict';

/** @type {(value: unknown) => string[]} */
function linesOf(value) {
  if (!Array.isArray(value)) return [String(typeof value === 'boolean' ? Number(value) : value)];
  const lines = value.flatMap(linesOf);
  return value.some(Array.isArray) ? lines : [lines.join(' ')];
}

/**
 * @param {string | unknown[]} input What a sampler or a recipe returned.
 * @param {boolean} onStdin
 */
exports.inputText = function inputText(input, onStdin) {
  const write = onStdin ? linesOf : (/** @type {unknown} */ value) => JSON.stringify(value);
  return typeof input === 'string' ? input : `${input.flatMap(write).join('\n')}\n`;
};
