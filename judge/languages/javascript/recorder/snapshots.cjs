// A program's variables as the JSON of a step: see ../../recorder-protocol.ts.
'use strict';

/**
 * @typedef {import('./types').Contents} Contents
 * @typedef {import('./types').Frame} Frame
 * @typedef {{ contents: Contents, children: Known[], json: string }} Reported
 * @typedef {Reported & { id: number, form: import('./types').Form, step: number }} Known
 */

const WATCHED_FRAMES = 20;
const ITEMS_IN_A_STEP = 10_000;
/** In items of an array. */
const [OBJECT_COST, VARIABLE_COST] = [20, 4];
const LONGEST_STRING = 200;
const LARGEST_BIGINT = 10n ** BigInt(LONGEST_STRING);
const NOTHING = { length: -1, items: [] };

// Taken now, because the learner's code may replace built-ins.
const { stringify } = JSON;
const { is, getOwnPropertyDescriptor } = Object;

/** @param {unknown} value One that is no object. */
function plainText(value) {
  switch (typeof value) {
    case 'string':
      if (value.length <= LONGEST_STRING) return stringify(value);
      return `${stringify(value.slice(0, LONGEST_STRING)).slice(0, -1)}…`;
    case 'bigint':
      return -LARGEST_BIGINT < value && value < LARGEST_BIGINT ? `${value}n` : '<BigInt>';
    case 'function':
    case 'symbol':
      return `<${typeof value}>`;
    default:
      return is(value, -0) ? '-0' : `${value}`;
  }
}

/** @param {unknown} name */
function quoteName(name) {
  const text = `${name}`;
  return stringify(text.length > LONGEST_STRING ? `${text.slice(0, LONGEST_STRING)}…` : text);
}

/**
 * @param {unknown[]} [one]
 * @param {unknown[]} [other]
 */
function areSame(one, other) {
  if (!one || !other || one.length !== other.length) return one === other;
  for (let index = 0; index < one.length; index++) if (!is(one[index], other[index])) return false;
  return true;
}

/**
 * @param {Contents} one
 * @param {Contents} other
 */
function isUnchanged(one, other) {
  return (
    one.length === other.length && areSame(one.items, other.items) && areSame(one.keys, other.keys)
  );
}

class Snapshots {
  /** @type {WeakMap<object, Known>} */
  known = new WeakMap();
  /** @type {Map<number, Reported & { id: number }>} By depth. */
  frames = new Map();
  objectCount = 0;
  step = 0;
  itemsRead = 0;

  /**
   * @param {InstanceType<typeof import('./values.cjs').ValueReader>} values
   * @param {Frame} top
   */
  constructor(values, top) {
    this.values = values;
    this.top = top;
  }

  /**
   * The members of a step that hold values.
   * @param {Frame} innermost
   * @param {boolean} isReturn
   */
  take(innermost, isReturn) {
    this.step++;
    /** @type {Known[]} */
    const reached = [];
    let members = '';
    if (isReturn)
      members += `,"returns":${innermost.hasValue ? this.cell(innermost.value, reached) : null}`;
    let frames = '';
    const outermostDepth = innermost.depth - WATCHED_FRAMES + 1;
    /** @type {Frame | null} */
    let frame = innermost;
    for (; frame && frame.depth > 0 && frame.depth >= outermostDepth; frame = frame.caller)
      frames += this.changedFrame(frame, reached);
    frames += this.changedFrame(this.top, reached);
    const objects = this.changedObjects(reached);
    if (frames) members += `,"frames":[${frames.slice(1)}]`;
    return objects ? `${members},"objects":[${objects.slice(1)}]` : members;
  }

  /** @param {object} value */
  find(value) {
    let known = this.known.get(value);
    if (!known) {
      const form = this.values.formOf(value);
      known = { id: this.objectCount++, form, contents: NOTHING, children: [], json: '', step: 0 };
      this.known.set(value, known);
    }
    return known;
  }

  /**
   * @param {unknown} value
   * @param {Known[]} reached
   */
  cell(value, reached) {
    if (typeof value !== 'object' || value === null) return stringify(plainText(value));
    const known = this.find(value);
    if (!known.form.kind) return stringify(`<${known.form.type}>`);
    reached.push(known);
    return `${known.id}`;
  }

  /** @param {unknown} value */
  hasParts(value) {
    if (typeof value !== 'object' || value === null) return false;
    const { form } = this.find(value);
    return form.kind !== undefined && (form.kind !== 'record' || form.read().length > 0);
  }

  /** @param {Frame} frame */
  variablesOf(frame) {
    /** @type {Required<Contents>} */
    const variables = { length: 0, items: [], keys: [] };
    /** @type {import('./types').Show} */
    const show = (name, value) => {
      if (typeof value === 'function' || (name === 'this' && !this.hasParts(value))) return;
      variables.keys.push(name);
      variables.items.push(value);
    };
    if (frame.read) frame.read(show);
    if (frame !== this.top) return variables;
    for (const name of this.values.outline.implicitGlobals) {
      const property = getOwnPropertyDescriptor(globalThis, name);
      if (property && 'value' in property) show(name, property.value);
    }
    return variables;
  }

  /**
   * After a comma, or empty if it is as it was.
   * @param {Frame} frame
   * @param {Known[]} reached
   */
  changedFrame(frame, reached) {
    const { id, depth, name } = frame;
    const contents = this.variablesOf(frame);
    this.itemsRead += OBJECT_COST + contents.items.length * VARIABLE_COST;
    const before = this.frames.get(depth);
    let latest = before;
    if (latest?.id !== id || !isUnchanged(latest.contents, contents)) {
      /** @type {Known[]} */
      const children = [];
      const variables = contents.items.map(
        (value, index) => `[${quoteName(contents.keys[index])},${this.cell(value, children)}]`,
      );
      const json = `{"depth":${depth},"id":${id},"name":${quoteName(name)},"variables":[${variables.join()}]}`;
      this.frames.set(depth, (latest = { id, contents, children, json }));
    }
    for (const child of latest.children) reached.push(child);
    return latest.json === before?.json ? '' : `,${latest.json}`;
  }

  /** @param {Known[]} reached It grows as they are read, so they are read breadth first. */
  changedObjects(reached) {
    let changed = '';
    let room = ITEMS_IN_A_STEP;
    for (const known of reached) {
      const { form } = known;
      if (known.step === this.step || !form.kind) continue;
      known.step = this.step;
      let contents = form.read();
      const { length, items, keys } = contents;
      // The names of a record's fields come only all at once.
      this.itemsRead +=
        OBJECT_COST + form.itemCost * (form.kind === 'record' ? length : items.length);
      if (room <= 0) contents = { length, items: [], keys: keys && [] };
      room -= items.length + 1;
      if (!isUnchanged(known.contents, contents)) changed += this.refresh(known, contents);
      for (const child of known.children) reached.push(child);
    }
    return changed;
  }

  /**
   * @param {Known} known
   * @param {Contents} contents
   */
  refresh(known, contents) {
    const { id, form, json: before } = known;
    const { length, items, keys } = contents;
    known.contents = contents;
    known.children = [];
    const cell = (/** @type {unknown} */ value) => this.cell(value, known.children);
    known.json = `{"id":${id},"kind":"${form.kind}","type":${quoteName(form.type)},"length":${length}`;
    known.json += `,"items":[${items.map(cell).join()}]`;
    known.json += keys
      ? `,"keys":[${keys.map(form.kind === 'record' ? quoteName : cell).join()}]}`
      : '}';
    return known.json === before ? '' : `,${known.json}`;
  }
}

exports.Snapshots = Snapshots;
