// The parts of calling a learner's function that need nothing of Node: see ../harness-protocol.ts.
'use strict';

// Taken now, because the learner's code may replace built-ins.
const { isArray } = Array;
const { isView } = ArrayBuffer;
const { stringify } = JSON;
const toText = String;

/**
 * @param {Uint8Array} bytes
 * @param {string[]} types
 * @param {(utf8: Uint8Array) => string} decodeText
 * @returns {unknown[]}
 */
function unpackArguments(bytes, types, decodeText) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let offset = 0;
  /** @param {number} size */
  const advance = (size) => (offset += size) - size;
  const readInt = () => view.getInt32(advance(4), true);
  /** @type {number[]} */
  let row = [];
  function readIntRow() {
    const length = readInt();
    const start = advance(4 * length);
    // A copy of the row before need not grow. Nor would `new Array(length)`, but V8 marks that as
    // having holes, which slows the learner's code.
    row = row.length === length ? row.slice() : [];
    for (let index = 0; index < length; index++)
      row[index] = view.getInt32(start + 4 * index, true);
    return row;
  }
  /** @type {Record<string, () => unknown>} */
  const readers = {
    int: readInt,
    'int[]': readIntRow,
    long: () => Number(view.getBigInt64(advance(8), true)),
    bigint: () => view.getBigInt64(advance(8), true),
    float: () => view.getFloat64(advance(8), true),
    bool: () => bytes[advance(1)] === 1,
    string: () => decodeText(bytes.subarray(advance(readInt()), offset)),
  };
  /**
   * @param {string} type
   * @returns {() => unknown}
   */
  function readerOf(type) {
    if (type in readers) return readers[type];
    const readItem = readerOf(type.slice(0, -2));
    return () => {
      const items = [];
      for (let left = readInt(); left > 0; left--) items.push(readItem());
      return items;
    };
  }
  return types.map((type) => readerOf(type)());
}

/**
 * @param {unknown} value
 * @param {number} levels How many more levels of array are spelled out.
 * @param {unknown} [parent]
 * @param {unknown} [root]
 * @returns {string}
 */
function formatValue(value, levels, parent, root) {
  if (typeof value === 'string') return stringify(value);
  if (typeof value === 'function' || typeof value === 'symbol') return `<${typeof value}>`;
  if (typeof value !== 'object' || value === null) return toText(value);
  if (!isArray(value) && !isView(value)) return value instanceof Promise ? '<Promise>' : '<object>';
  if (value === parent || value === root) return '<cyclic array>';
  if (levels === 0) return '<array>';
  const items = /** @type {unknown[]} */ (value);
  let text = '[';
  for (let index = 0; index < items.length; index++) {
    text += (index > 0 ? ',' : '') + formatValue(items[index], levels - 1, value, root ?? value);
  }
  return `${text}]`;
}

/**
 * @param {string} name
 * @param {unknown} exported
 * @param {unknown} builtIn What the name meant before the script ran, as with `parseInt`.
 * @returns {Function | undefined}
 */
function findEntry(name, exported, builtIn) {
  const [declared, Solution] = Reflect.get(globalThis, Symbol.for('nemo.declared')) ?? [];
  const exports = Object(exported);
  for (const candidate of [declared, exports[name]]) {
    if (typeof candidate === 'function' && candidate !== builtIn) return candidate;
  }
  if (typeof Solution?.prototype?.[name] === 'function') {
    const instance = new Solution();
    return instance[name].bind(instance);
  }
  return [exported, exports.default].find((candidate) => typeof candidate === 'function');
}

/**
 * Decodes the arguments now, and returns the function that later makes the call and its report.
 * @param {string} signature
 * @param {Uint8Array} packed
 * @param {(utf8: Uint8Array) => string} decodeText
 * @returns {(exported: unknown) => string}
 */
exports.prepareCall = function prepareCall(signature, packed, decodeText) {
  const [name, inPlaceIndex, answerType, ...types] = signature.split(' ');
  const values = unpackArguments(packed, types, decodeText);
  const inPlace = Number(inPlaceIndex);
  const levels = answerType.split('[').length;
  const builtIn = Reflect.get(globalThis, name);
  return (exported) => {
    const entry = findEntry(name, exported, builtIn);
    if (!entry) return 'missing\n';
    const returned = entry(...values);
    if (inPlace < 0) return `answer\n${formatValue(returned, levels)}\n`;
    const heading = returned === undefined ? 'answer' : 'answer returned';
    return `${heading}\n${formatValue(values[inPlace], levels)}\n`;
  };
};
