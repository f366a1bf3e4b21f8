import {
  findOrphan,
  inOrder,
  type LevelOrder,
  nodesOf,
  withoutTrailingNulls,
} from '../binary-tree';
import { excerpt } from '../excerpt';
import { InvalidText, type Note } from '../note';
import {
  compareValues,
  formatValue,
  isScalarOfKind,
  type Literal,
  typeNameOf,
  type Value,
  withNoneAsNull,
} from '../value';
import { type Edge, findGraphFault } from './graph-faults';
import { placeIn } from './place';
import { Scope } from './scope';
import { areWithin, spanOf } from './span';
import { linesOf } from './stdin-writer';
import {
  type Arrangement,
  type CharStructure,
  type ChoiceStructure,
  type Field,
  isNumber,
  isScalar,
  type NumberStructure,
  type SequenceStructure,
  type Size,
  type StringStructure,
  type Structure,
  type TreeStructure,
  type TupleStructure,
} from './structure';

/** The line of the typed text that holds a part of a field. */
export type LineOf = (path: number[]) => number | undefined;

type InputFault = Note['key'] extends infer Key
  ? Key extends `input.${infer Fault}`
    ? Fault
    : never
  : never;

/** A rule that is broken. The path gets its indexes as this passes up through the arrays. */
class Fault extends Error {
  constructor(
    readonly key: InputFault,
    readonly params: Note['params'] = {},
    readonly path: number[] = [],
  ) {
    super(key);
  }
}

const SPACING = { any: /^/, word: /^\S+$/, line: /^\S(?:.*\S)?$/ };

function isPowerOfTwo(number: number | bigint): boolean {
  return /^10*$/.test(number.toString(2));
}

function describeType(structure: Structure): string {
  if (structure.kind === 'array') return `${describeType(structure.item)}[]`;
  if (structure.kind === 'choice') return 'array';
  return structure.kind === 'tuple'
    ? `[${structure.fields.map((field) => describeType(field.structure)).join(', ')}]`
    : structure.kind;
}

function checkSize(actual: number, size: Size, scope: Scope): void {
  const { min, max, powerOfTwo, equals } = size;
  const expected = scope.lengthOf(size);
  const isFree = expected === undefined;
  if (!isFree && actual !== expected) throw new Fault('size', { actual, expected });
  if (isFree && (actual < min || actual > max)) throw new Fault('sizeRange', { actual, min, max });
  if (powerOfTwo && !isPowerOfTwo(actual)) throw new Fault('sizePowerOfTwo', { actual });
  if (isFree && equals) scope.fixSize(equals.name, actual - equals.offset);
}

function checkArrangement(items: Value[], { order, distinct }: Arrangement): void {
  const sign = order === 'ascending' ? 1 : -1;
  for (let index = 1; order && index < items.length; index++) {
    if (sign * compareValues(items[index - 1], items[index]) > 0)
      throw new Fault('order', { order }, [index]);
  }
  if (!distinct) return;
  const seen = new Set<Value>();
  for (const [index, item] of items.entries()) {
    const key = Array.isArray(item) ? formatValue(item) : item;
    if (seen.has(key) && item !== null)
      throw new Fault('repeated', { value: excerpt(formatValue(item), 24) }, [index]);
    seen.add(key);
  }
}

function checkNumber(value: number | bigint, structure: NumberStructure, scope: Scope): void {
  const min = scope.lowestOf(structure);
  const max = scope.highestOf(structure);
  if (value < min || value > max)
    throw new Fault('range', { value: excerpt(`${value}`, 24), min: `${min}`, max: `${max}` });
  if (structure.powerOfTwo && !isPowerOfTwo(value))
    throw new Fault('powerOfTwo', { value: `${value}` });
}

function checkText(text: string, structure: CharStructure | StringStructure, scope: Scope): void {
  const { kind, alphabet, spacing } = structure;
  const characters = [...text];
  if (kind === 'string' && structure.size) checkSize(characters.length, structure.size, scope);
  // C strings end at a NUL, and half a surrogate pair has no UTF-8 form.
  const isUsable = (character: string) =>
    character !== '\0' && (kind === 'char' ? character < '\x80' : character.isWellFormed());
  const stranger = characters.find((each) => !(alphabet?.includes(each) ?? isUsable(each)));
  if (stranger !== undefined) {
    const allowed = alphabet ?? (kind === 'char' ? 'ASCII' : 'UTF-8');
    throw new Fault('alphabet', { found: JSON.stringify(stranger), alphabet: allowed });
  }
  if (!SPACING[spacing].test(text)) throw new Fault('spacing', { spacing });
  if (kind === 'string') checkArrangement(characters, structure);
}

/** `check` on each, with its index added to the path of a fault. Changed items are put back. */
function checkEach(items: Literal[], check: (item: Literal, index: number) => Value): Value[] {
  let index = 0;
  try {
    for (; index < items.length; index++) {
      const value = check(items[index], index);
      if (value !== items[index]) items[index] = value;
    }
  } catch (error) {
    if (error instanceof Fault) error.path.unshift(index);
    throw error;
  }
  return items as Value[];
}

function checkSequence(literals: Literal[], structure: SequenceStructure, scope: Scope): Value[] {
  const { size, item, graph, ending } = structure;
  checkSize(literals.length, size, scope);
  const items =
    isNumber(item) && areWithin(literals, spanOf(item, scope))
      ? (literals as Value[])
      : checkEach(literals, (literal) => checkValue(literal, item, scope));
  checkArrangement(items, structure);
  if (ending.by === 'sentinel') {
    const index = items.findIndex((each) => linesOf(each, item)[0] === ending.line);
    if (index >= 0) throw new Fault('sentinel', { line: ending.line }, [index]);
  }
  const fault = graph && findGraphFault(items as Edge[], scope.lengthOf(graph.nodes) ?? 0, graph);
  if (fault) throw new Fault(fault.key, {}, fault.index === undefined ? [] : [fault.index]);
  return items;
}

function checkTree(literals: Literal[], structure: TreeStructure, scope: Scope): Value[] {
  const { size, item, isSearchTree } = structure;
  const entries = checkEach(withNoneAsNull(literals), (entry) =>
    entry === null ? null : checkValue(entry, item, scope),
  );
  const orphan = findOrphan(entries);
  if (orphan >= 0) throw new Fault('orphan', {}, [orphan]);
  const order = withoutTrailingNulls(entries as LevelOrder);
  const nodes = nodesOf(order);
  checkSize(nodes.length, size, scope);
  checkArrangement(order, structure);
  const values = isSearchTree ? inOrder(nodes[0]).map(({ value }) => value) : [];
  const index = values.findIndex((value, at) => at > 0 && values[at - 1] >= value);
  if (index > 0) throw new Fault('searchTree', { left: values[index - 1], right: values[index] });
  return order;
}

/** Whether a field can speak of a number that comes after it: a shared size, or a graph's nodes. */
function looksAhead({ structure }: Field, { sizes }: TupleStructure): boolean {
  const follows = (inner: Structure): boolean => {
    if (isNumber(inner))
      return [inner.atLeast, inner.atMost].some((each) => each && Object.hasOwn(sizes, each.name));
    if (inner.kind === 'tuple') return inner.fields.some((field) => follows(field.structure));
    if (inner.kind === 'choice') return inner.options.some(({ tuple }) => follows(tuple));
    return 'item' in inner && (follows(inner.item) || ('graph' in inner && !!inner.graph));
  };
  return follows(structure);
}

function checkField(literal: Literal, { name, structure }: Field, scope: Scope): Value {
  const value = checkValue(literal, structure, scope);
  if (isNumber(structure)) scope.set(name, value as number | bigint);
  return value;
}

function checkTuple(literals: Literal[], tuple: TupleStructure, outer: Scope): Value[] {
  const { fields, sizes, role } = tuple;
  if (literals.length !== fields.length) {
    const [actual, expected] = [literals.length, fields.length];
    if (role !== 'arguments') throw new Fault('size', { actual, expected });
    throw new Fault('callArguments', {
      expected,
      names: fields.map(({ name }) => name).join(', '),
    });
  }
  const scope = new Scope(sizes, outer);
  const values = checkEach(literals, (literal, index) => checkField(literal, fields[index], scope));
  if (role !== 'row') {
    checkEach(values, (value, index) =>
      looksAhead(fields[index], tuple) ? checkField(value, fields[index], scope) : (value as Value),
    );
  }
  checkArrangement(values, tuple);
  return values;
}

function checkChoice(
  [word, ...rest]: Literal[],
  { options }: ChoiceStructure,
  scope: Scope,
): Value[] {
  const option = options.find((each) => each.word === word);
  if (!option) {
    const found = excerpt(typeof word === 'string' ? word : typeNameOf(word ?? null), 24);
    throw new Fault('command', { found, words: options.map((each) => each.word).join(', ') });
  }
  try {
    return [option.word, ...checkTuple(rest, option.tuple, scope)];
  } catch (error) {
    if (error instanceof Fault && error.path.length > 0) error.path[0]++;
    throw error;
  }
}

function checkValue(literal: Literal, structure: Structure, scope: Scope): Value {
  if (isScalar(structure) ? !isScalarOfKind(literal, structure.kind) : !Array.isArray(literal))
    throw new Fault('type', { expected: describeType(structure), found: typeNameOf(literal) });
  switch (structure.kind) {
    case 'int':
    case 'long':
    case 'float':
      checkNumber(literal as number | bigint, structure, scope);
      return literal as Value;
    case 'bool':
      return literal as Value;
    case 'char':
    case 'string':
      checkText(literal as string, structure, scope);
      return literal as Value;
    case 'array':
    case 'list':
      return checkSequence(literal as Literal[], structure, scope);
    case 'tree':
      return checkTree(literal as Literal[], structure, scope);
    case 'tuple':
      return checkTuple(literal as Literal[], structure, scope);
    case 'choice':
      return checkChoice(literal as Literal[], structure, scope);
  }
}

function noteOf({ key, params, path }: Fault, field: Field, literal: Literal): Note {
  const { name, structure } = field;
  const isRow = structure.kind === 'array' && ['array', 'tuple'].includes(structure.item.kind);
  if (key === 'size' && isRow && path.length === 1)
    return { key: 'input.rowLength', params: { ...params, name, row: path[0] + 1 } };
  return { key: `input.${key}`, params: { ...params, place: placeIn(field, literal, path) } };
}

/** Checks the parameters of one input, or of one case of it, in their order and as they are read. */
export class Validator {
  readonly scope: Scope;
  private readonly again: (() => unknown)[] = [];

  constructor(private readonly tuple: TupleStructure) {
    this.scope = new Scope(tuple.sizes);
  }

  /** Throws `InvalidText` with the first rule that is broken. */
  check(field: Field, literal: Literal, lineOf: LineOf = () => undefined): Value {
    const checkOnce = (): Value => {
      try {
        return checkField(literal, field, this.scope);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        throw new InvalidText({ ...noteOf(error, field, literal), line: lineOf(error.path) });
      }
    };
    if (looksAhead(field, this.tuple)) this.again.push(checkOnce);
    return checkOnce();
  }

  /** Call it after the last field. */
  finish(): void {
    for (const check of this.again) check();
  }
}

/** The first rule that an input's values break, or null. */
export function findFault(values: Value[], input: TupleStructure): Note | null {
  try {
    const validator = new Validator(input);
    input.fields.forEach((field, index) => validator.check(field, values[index]));
    validator.finish();
    return null;
  } catch (error) {
    if (error instanceof InvalidText) return error.note;
    throw error;
  }
}
