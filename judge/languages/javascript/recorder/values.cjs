// Reads the parts of an object without running a getter, a proxy's trap or a method of the learner's.
'use strict';

/**
 * @typedef {import('./types').Contents} Contents
 * @typedef {import('./types').Show} Show
 */

const [LONGEST_WHOLE, LONGEST_PART] = [200, 40];
const [ENTRY_COST, DESCRIPTOR_COST] = [4, 15];
const PLAIN_TYPES = ['', 'Object', 'ListNode', 'TreeNode'];

// Taken now, because the learner's code may replace built-ins.
const { isArray, prototype: arrayPrototype } = Array;
const { getOwnPropertyDescriptor, getPrototypeOf, keys: keysOf } = Object;
const { apply, construct } = Reflect;
const { toStringTag } = Symbol;

/**
 * A built-in method or getter, as a function of the object that it is for.
 * @param {object} prototype
 * @param {string} name
 */
function builtIn(prototype, name) {
  const { get, value } = getOwnPropertyDescriptor(prototype, name) ?? {};
  return (/** @type {object} */ self) => apply(get ?? value, self, []);
}

const typedArrayPrototype = getPrototypeOf(Int8Array.prototype);
const typedLength = builtIn(typedArrayPrototype, 'length');
const COLLECTIONS = [Map.prototype, Set.prototype].map((prototype) => ({
  prototype,
  kind: prototype === Map.prototype ? /** @type {const} */ ('map') : /** @type {const} */ ('set'),
  size: builtIn(prototype, 'size'),
  entries: builtIn(prototype, 'entries'),
}));

/** @param {number} length */
const shownOf = (length) => (length <= LONGEST_WHOLE ? length : LONGEST_PART);

/** QuickJS has no way to tell a proxy from its target, so each is noted as it is made. */
function trackProxies() {
  const proxies = new WeakSet();
  const note = (/** @type {object} */ proxy) => (proxies.add(proxy), proxy);
  const { revocable } = Proxy;
  Proxy.revocable = (target, handler) => {
    const made = revocable(target, handler);
    note(made.proxy);
    return made;
  };
  globalThis.Proxy = new Proxy(Proxy, {
    construct: (real, values) => note(construct(real, values)),
  });
  return proxies;
}

/**
 * @param {number} length
 * @param {(index: number) => unknown} itemAt
 * @returns {Contents}
 */
function readSequence(length, itemAt) {
  const items = [];
  for (let index = 0, shown = shownOf(length); index < shown; index++) items[index] = itemAt(index);
  return { length, items };
}

/**
 * @param {(typeof COLLECTIONS)[number]} collection
 * @param {object} value
 * @returns {Contents}
 */
function readCollection({ kind, size, entries }, value) {
  const length = size(value);
  const iterator = entries(value);
  /** @type {unknown[]} */
  const keys = [];
  const { items } = readSequence(length, (index) => {
    const entry = iterator.next().value;
    keys[index] = entry[0];
    return entry[1];
  });
  return kind === 'map' ? { length, items, keys } : { length, items };
}

class ValueReader {
  /** @type {import('./types').Outline} */
  outline = { implicitGlobals: [], ownTypes: [], mayDefineGetters: false };
  #proxies = trackProxies();
  /** @type {WeakMap<object, (show: Show, instance: object) => void>} By a class's prototype. */
  #privateFields = new WeakMap();

  /**
   * @param {Function} type
   * @param {(show: Show, instance: object) => void} readPrivateFields
   */
  reveal(type, readPrivateFields) {
    this.#privateFields.set(type.prototype, readPrivateFields);
  }

  /**
   * @param {object} value
   * @returns {import('./types').Form}
   */
  formOf(value) {
    /** @type {object[]} */
    const prototypes = [];
    for (let each = value; each !== null; each = getPrototypeOf(each)) {
      if (this.#proxies.has(each)) return { type: 'Proxy' };
      if (each !== value) prototypes.push(each);
    }
    const type = this.#typeOf(value, prototypes);
    const { ownTypes, mayDefineGetters } = this.outline;
    if (isArray(value)) {
      const isPlain = !mayDefineGetters && prototypes[0] === arrayPrototype;
      const itemAt = (/** @type {number} */ index) =>
        isPlain ? value[index] : this.#field(value, index);
      const itemCost = isPlain ? 1 : DESCRIPTOR_COST;
      return { type, kind: 'array', itemCost, read: () => readSequence(value.length, itemAt) };
    }
    try {
      const collection = COLLECTIONS.find(({ prototype }) => prototypes.includes(prototype));
      if (collection && collection.size(value) >= 0)
        return {
          type,
          kind: collection.kind,
          itemCost: ENTRY_COST,
          read: () => readCollection(collection, value),
        };
      if (prototypes.includes(typedArrayPrototype) && typedLength(value) >= 0) {
        const numbers = /** @type {ArrayLike<unknown>} */ (value);
        const itemAt = (/** @type {number} */ index) => numbers[index];
        return {
          type,
          kind: 'array',
          itemCost: 1,
          read: () => readSequence(typedLength(value), itemAt),
        };
      }
    } catch {
      // It has only the prototype of one.
      return { type };
    }
    if (value !== globalThis && (PLAIN_TYPES.includes(type) || ownTypes.includes(type)))
      return {
        type,
        kind: 'record',
        itemCost: DESCRIPTOR_COST,
        read: () => this.#readRecord(value, prototypes),
      };
    // A library's classes are renamed as it is bundled.
    const queueType = /^_?(\w*(?:Queue|Deque|Heap))\d*$/.exec(type)?.[1];
    return queueType
      ? {
          type: queueType,
          kind: 'array',
          itemCost: DESCRIPTOR_COST,
          read: () => this.#readQueue(value),
        }
      : { type };
  }

  /**
   * Undefined unless it is the object's own, and has no getter.
   * @param {unknown} value
   * @param {PropertyKey} key
   * @returns {unknown}
   */
  #field(value, key) {
    if (value === undefined || value === null || this.#proxies.has(value)) return undefined;
    return getOwnPropertyDescriptor(value, key)?.value;
  }

  /**
   * @param {object} value
   * @param {object[]} prototypes
   */
  #typeOf(value, prototypes) {
    for (const each of [value, ...prototypes]) {
      const made = each === value ? undefined : this.#field(each, 'constructor');
      const name = this.#field(made, 'name') ?? this.#field(each, toStringTag);
      if (typeof name === 'string') return name;
    }
    return 'Object';
  }

  /**
   * @param {object} value
   * @param {object[]} prototypes
   * @returns {Contents}
   */
  #readRecord(value, prototypes) {
    /** @type {Required<Contents>} */
    const record = { length: 0, items: [], keys: [] };
    /** @type {Show} */
    const show = (name, item) => {
      if (typeof item === 'function') return;
      record.keys[record.length] = name;
      record.items[record.length++] = item;
    };
    const names = keysOf(value);
    const shown = shownOf(names.length);
    for (let index = 0; index < shown; index++) {
      const property = getOwnPropertyDescriptor(value, names[index]);
      if (property && 'value' in property) show(names[index], property.value);
    }
    for (const prototype of prototypes) this.#privateFields.get(prototype)?.(show, value);
    record.length += names.length - shown;
    return record;
  }

  /**
   * One of the provided `@datastructures-js` classes: front first, or a heap in the order of its array.
   * @param {object} queue
   */
  #readQueue(queue) {
    /** @type {(holder: unknown, name: string, offsetName: string) => [unknown, number, number]} */
    const rangeOf = (holder, name, offsetName) => {
      const [array, offset] = [this.#field(holder, name), this.#field(holder, offsetName)];
      const length = this.#field(array, 'length');
      return [
        array,
        typeof offset === 'number' ? offset : 0,
        typeof length === 'number' ? length : 0,
      ];
    };
    const [front, frontStart, frontEnd] = rangeOf(queue, '_frontElements', '_frontOffset');
    const [back, backStart, backEnd] =
      [rangeOf(queue, '_backElements', '_backOffset'), rangeOf(queue, '_elements', '_offset')].find(
        ([array]) => array,
      ) ?? rangeOf(this.#field(queue, '_heap') ?? queue, '_nodes', '');
    const inFront = frontEnd - frontStart;
    return readSequence(inFront + backEnd - backStart, (index) =>
      index < inFront
        ? this.#field(front, frontEnd - 1 - index)
        : this.#field(back, backStart + index - inFront),
    );
  }
}

exports.ValueReader = ValueReader;
