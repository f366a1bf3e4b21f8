// Follows a part of an answer into the recording. Nothing there is taken for the answer unless it has
// the answer's values.
import { type LevelOrder, nodesOf, type TreeNode } from '@/judge/contract/binary-tree';
import { splitCalls } from '@/judge/contract/input/calls';
import { parseLiteral } from '@/judge/contract/literal-reader';
import { type Cell, isReturn } from '@/judge/contract/recording/recording';
import { type FunctionSignature, signatureOf } from '@/judge/contract/signature';
import type { Rules } from '@/judge/contract/spec';
import { type Literal, withNoneAsNull } from '@/judge/contract/value';
import type { ValueType } from '@/judge/contract/value-type';
import { labelOf } from '../../pictures/cells';
import type { Path } from '../../pictures/drawing/differences';
import { readInput } from '../../pictures/drawing/draw-input';
import { lastPrint, lastWrite, type Origin } from './last-write';
import { quoteOf } from './nodes';
import { charactersOf, type Key, readKey, readKeys, UNRECORDED } from './places';
import type { RecordedRun } from './recorded-run';

const MOST_COMPARED = 200;

function keysOf(path: Path, type: ValueType): Key[] {
  if (type.kind === 'tree') return [...path.map((side) => ['left', 'right'][side]), 'val'];
  if (path.length === 0) return [];
  const [index, ...rest] = path;
  if (type.kind === 'list') return [...Array<string>(index).fill('next'), 'val'];
  if (type.kind === 'string') return [index];
  return type.kind === 'array' ? [index, ...keysOf(rest, type.item)] : [];
}

/** The plain values of an answer, each with its path. */
function leavesOf(literal: Literal, type: ValueType): [Path, Literal][] {
  if (!Array.isArray(literal)) return [[[], literal]];
  if (type.kind === 'tree') {
    const root = nodesOf(withNoneAsNull(literal) as LevelOrder).at(0);
    const queue: [Path, TreeNode][] = root ? [[[], root]] : [];
    for (const [path, { left, right }] of queue) {
      if (queue.length > MOST_COMPARED) break;
      [left, right].forEach((child, side) => child && queue.push([[...path, side], child]));
    }
    return queue.map(([path, { value }]) => [path, value]);
  }
  const item = type.kind === 'array' ? type.item : { kind: 'int' as const };
  return literal
    .slice(0, MOST_COMPARED)
    .flatMap((each, index) =>
      leavesOf(each, item).map(([path, leaf]): [Path, Literal] => [[index, ...path], leaf]),
    );
}

/** Languages spell one value in several ways: `True`, `1.0`, `5n`, `'a'`, or an array of characters. */
function spells(run: RecordedRun, step: number, cell: Cell, leaf: Literal): boolean {
  if (typeof cell === 'number') {
    if (typeof leaf !== 'string') return leaf === null || typeof leaf === 'object';
    return [...leaf.slice(0, MOST_COMPARED)].every((character, index) => {
      const item = readKey(run, step, cell, index);
      return item === UNRECORDED || (item !== undefined && spells(run, step, item, character));
    });
  }
  if (leaf === null || typeof leaf === 'object') return true;
  if (typeof leaf === 'string') {
    const string = charactersOf(cell);
    const text = string ? string.characters.join('') : /'(.*)'/.exec(cell)?.[1];
    return string?.isCut ? leaf.startsWith(text ?? '') : text === leaf;
  }
  if (typeof leaf === 'boolean') return [`${leaf}`, `${Number(leaf)}`].includes(cell.toLowerCase());
  const difference = Math.abs(parseFloat(cell) - Number(leaf));
  return (
    cell === labelOf(leaf) ||
    difference <= (Number.isInteger(leaf) ? 0 : 1e-5 * Math.abs(Number(leaf)))
  );
}

function holds(
  run: RecordedRun,
  step: number,
  cell: Cell,
  answer: Literal,
  type: ValueType,
): boolean {
  return leavesOf(answer, type)
    .slice(0, MOST_COMPARED)
    .every(([path, leaf]) => {
      const part = readKeys(run, step, cell, keysOf(path, type));
      return part === UNRECORDED || (part !== undefined && spells(run, step, part, leaf));
    });
}

/** The returns of the calls that the judge may have made, in their order. */
function outermostReturns({ steps }: RecordedRun): number[] {
  return steps.flatMap((step, index) => (step.depth === 1 && isReturn(step) ? index : []));
}

/** Languages add to a name, as in `Solution.push` and `minStackPush`. */
function isCallOf(run: RecordedRun, step: number, name: string): boolean {
  const bare = (text: string) => text.replaceAll('_', '').toLowerCase();
  return bare(run.frameAt(step)?.name ?? '').endsWith(bare(name));
}

function returnAt(run: RecordedRun, step: number, kind: 'returned' | 'absent'): Origin {
  const { returns } = run.steps[step];
  const to = returns === null || returns === undefined ? '' : quoteOf(run, step, returns);
  return { kind, ...run.at(step), to };
}

/** The objects that may be the answer, the likeliest first. */
function candidatesOf(run: RecordedRun, end: number, signature: FunctionSignature): Cell[] {
  const { returns } = run.steps[end];
  if (signature.inPlaceIndex === null)
    return returns === null || returns === undefined ? [] : [returns];
  let start = end;
  while (start > 0 && run.frameAt(start - 1, 1)?.id === run.frameAt(end)?.id) start--;
  const given = run.frameAt(start, 1)?.variables ?? [];
  const { name } = signature.parameters[signature.inPlaceIndex];
  const named = given.filter(([each]) => each === name);
  return [...named, ...given].map(([, cell]) => cell).filter((cell) => typeof cell === 'number');
}

function followFunction(
  run: RecordedRun,
  signature: FunctionSignature,
  answer: Literal | undefined,
  path: Path,
): Origin | null {
  const { answerType, name } = signature;
  const end = outermostReturns(run).at(-1);
  if (end === undefined) return null;
  const root = candidatesOf(run, end, signature).find(
    (cell) => answer !== undefined && holds(run, end, cell, answer, answerType),
  );
  if (root === undefined) {
    const isReturned = signature.inPlaceIndex === null && isCallOf(run, end, name);
    return isReturned ? returnAt(run, end, 'returned') : null;
  }
  if (typeof root === 'string') return returnAt(run, end, 'returned');
  const keys = keysOf(path, answerType);
  if (readKeys(run, end, root, keys) === undefined) return returnAt(run, end, 'absent');
  const origin = lastWrite(run, end, { id: root, keys });
  // Where no link to a node changed, its place comes from which node was returned.
  const isReturnedNode = signature.inPlaceIndex === null && keys.at(-1) === 'val';
  return isReturnedNode && origin.kind === 'given' ? returnAt(run, end, 'returned') : origin;
}

/** Counted from the end, since the learner's own code may make calls before the judge does. */
function followCall(run: RecordedRun, methods: string[], number: number): Origin | null {
  const returns = outermostReturns(run);
  let end: number | undefined;
  for (const method of methods.slice(number - 1).reverse()) {
    do end = returns.pop();
    while (end !== undefined && !isCallOf(run, end, method));
  }
  return number > 0 && end !== undefined ? returnAt(run, end, 'returned') : null;
}

/** The path is one in the picture of the answer. In a text it is an offset, and for a class the call's number. */
export function answerOrigin(
  run: RecordedRun,
  rules: Rules,
  { input, actual }: { input: string; actual: string },
  path: Path,
): Origin {
  const signature = signatureOf(rules);
  if (!signature) return lastPrint(run, path.at(0) ?? 0);
  if (run.recording.cut) return { kind: 'cut', ...run.at(run.last) };
  const lost: Origin = { kind: 'lost', ...run.at(run.last) };
  if (signature.kind === 'function')
    return followFunction(run, signature, parseLiteral(actual), path) ?? lost;
  const values = readInput(input, rules);
  if (!Array.isArray(values) || path.length === 0) return lost;
  const methods = splitCalls(values).calls.map(([method]) => method);
  return followCall(run, methods, path[0]) ?? lost;
}
