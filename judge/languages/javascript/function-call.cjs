// The parts of calling a learner's function or class that need nothing of Node: see ../harness-protocol.ts.
'use strict';

const { buildList, buildTree, defineNodes, formatList, formatTree } = require('./nodes.cjs');

/** @typedef {import('./nodes.cjs').NodeTypes} NodeTypes */
/** @typedef {{ name: string, inPlaceIndex: number, answerType: string, types: string[] }} Routine */
/** @typedef {{ values: unknown[], calls: { method: Routine, values: unknown[] }[] }} Input */

// Taken now, because the learner's code may replace built-ins.
const { isArray } = Array;
const { isView } = ArrayBuffer;
const { stringify } = JSON;
const { abs } = Math;
const toText = String;
const toBigInt = BigInt;

const SMALL_INPUT_BYTES = 8192;

/**
 * @param {Uint8Array} bytes
 * @param {(utf8: Uint8Array) => string} decodeText
 * @param {NodeTypes} nodeTypes
 * @returns {(type: string) => unknown} Reads the next value.
 */
function unpackerOf(bytes, decodeText, { ListNode, TreeNode }) {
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
    char: () => toText.fromCharCode(bytes[advance(1)]),
    string: () => decodeText(bytes.subarray(advance(readInt()), offset)),
    list: () => buildList(ListNode, readIntRow()),
    tree: () => buildTree(TreeNode, readIntRow(), bytes.subarray(advance(row.length), offset)),
  };
  /**
   * @param {string} type
   * @returns {() => unknown}
   */
  function readerOf(type) {
    if (type in readers) return readers[type];
    const readItem = readerOf(type.slice(0, -2));
    return (readers[type] = () => {
      const items = [];
      for (let left = readInt(); left > 0; left--) items.push(readItem());
      return items;
    });
  }
  return (type) => readerOf(type)();
}

/**
 * @param {(type: string) => unknown} read
 * @param {Routine} entry
 * @param {Routine[]} methods
 * @returns {Input}
 */
function unpackInput(read, entry, methods) {
  const values = entry.types.map(read);
  const calls = [];
  for (let left = methods.length > 0 ? Number(read('int')) : 0; left > 0; left--) {
    const method = methods[Number(read('int'))];
    calls.push({ method, values: method.types.map(read) });
  }
  return { values, calls };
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
  // As text, such a double would have its last digits rounded.
  if (typeof value === 'number' && abs(value) > 2 ** 53 && abs(value) < 1e21)
    return toText(toBigInt(value));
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
 * @param {unknown} value
 * @param {string} type
 * @returns {string}
 */
function formatAnswer(value, type) {
  const formatCell = (/** @type {unknown} */ cell) => formatValue(cell, 0);
  if (type === 'list') return formatList(value, formatCell);
  if (type === 'tree') return formatTree(value, formatCell);
  if ((type === 'list[]' || type === 'tree[]') && isArray(value))
    return `[${Array.from(value, (item) => formatAnswer(item, type.slice(0, -2))).join()}]`;
  return formatValue(value, type.split('[').length);
}

/**
 * @param {Routine} entry
 * @param {unknown[]} declared What the script has at its top level: by the entry's name, and `Solution`.
 * @param {unknown} exported
 * @param {unknown} builtIn What the name meant before the script ran, as with `parseInt`.
 * @returns {Function | undefined}
 */
function findEntry({ name, answerType }, [named, Solution], exported, builtIn) {
  const exports = Object(exported);
  for (const candidate of [named, exports[name]]) {
    if (typeof candidate === 'function' && candidate !== builtIn) return candidate;
  }
  if (answerType !== 'class' && typeof Object(Solution).prototype?.[name] === 'function') {
    const instance = new (Object(Solution))();
    return instance[name].bind(instance);
  }
  return [exported, exports.default].find((candidate) => typeof candidate === 'function');
}

/**
 * @param {Routine} entry
 * @param {unknown[]} values
 */
function reportOfArgument({ answerType, types }, values) {
  try {
    const index = types.indexOf(answerType);
    return index < 0 ? '' : `argument ${formatAnswer(values[index], answerType)}\n`;
  } catch {
    // An argument that was left broken must not change the verdict.
    return '';
  }
}

/**
 * @param {Function} found
 * @param {Routine} entry
 * @param {Input} input
 * @param {boolean} isSmall
 */
function reportOfFunction(found, entry, { values }, isSmall) {
  const { inPlaceIndex, answerType } = entry;
  const returned = found(...values);
  if (inPlaceIndex < 0) {
    const report = `answer\n${formatAnswer(returned, answerType)}\n`;
    return returned === undefined && isSmall ? report + reportOfArgument(entry, values) : report;
  }
  const answer = values[inPlaceIndex];
  const heading = returned === undefined || returned === answer ? 'answer' : 'answer returned';
  return `${heading}\n${formatAnswer(answer, answerType)}\n`;
}

/**
 * @param {Function} found
 * @param {Routine[]} methods
 * @param {Input} input
 */
function reportOfClass(found, methods, { values, calls }) {
  const instance = Reflect.construct(found, values);
  const lacking = methods.find(({ name }) => typeof instance[name] !== 'function');
  if (lacking) return `missing ${lacking.name}\n`;
  let answers = 'null';
  for (const { method, values } of calls) {
    const returned = instance[method.name](...values);
    answers +=
      method.answerType === 'void' ? ',null' : `,${formatAnswer(returned, method.answerType)}`;
  }
  return `answer\n[${answers}]\n`;
}

/**
 * @param {string} line
 * @returns {Routine}
 */
function parseRoutine(line) {
  const [name, inPlaceIndex, answerType, ...types] = line.split(' ');
  return { name, inPlaceIndex: Number(inPlaceIndex), answerType, types };
}

/**
 * Decodes the arguments now, and returns the function that later makes the call and its report.
 * @param {string} signature
 * @param {Uint8Array} packed
 * @param {(utf8: Uint8Array) => string} decodeText
 * @returns {(exported: unknown) => string}
 */
exports.prepareCall = function prepareCall(signature, packed, decodeText) {
  const [entry, ...methods] = signature.split('\n').map(parseRoutine);
  const unpack = (/** @type {Uint8Array} */ bytes, /** @type {NodeTypes} */ nodeTypes) =>
    unpackInput(unpackerOf(bytes, decodeText, nodeTypes), entry, methods);
  const takesNodes = [entry, ...methods].some(({ types }) => /list|tree/.test(types.join()));
  // Other arguments are never unpacked again, and their bytes would count as the script's memory.
  const packedNodes = takesNodes && packed;
  const isSmall = packed.length <= SMALL_INPUT_BYTES;
  const provided = defineNodes();
  Object.assign(globalThis, provided);
  let input = unpack(packed, provided);
  const builtIn = Reflect.get(globalThis, entry.name);
  return (exported) => {
    const declared = Reflect.get(globalThis, Symbol.for('nemo.declared')) ?? [];
    const found = findEntry(entry, declared, exported, builtIn);
    if (!found) return 'missing\n';
    const [, , ListNode = provided.ListNode, TreeNode = provided.TreeNode] = declared;
    // A script that has node types of its own gets instances of those.
    if (packedNodes && (ListNode !== provided.ListNode || TreeNode !== provided.TreeNode))
      input = unpack(packedNodes, { ListNode, TreeNode });
    return methods.length > 0
      ? reportOfClass(found, methods, input)
      : reportOfFunction(found, entry, input, isSmall);
  };
};
