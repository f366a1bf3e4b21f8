// The variables that a call can see at one step.
import type { Cell, Frame } from '@/judge/contract/recording/recording';
import { namesIn } from './code-lines';
import { nodeKindOf } from './nodes';
import { type Reading, readKeys, type Variable } from './places';
import type { Position, RecordedRun } from './recorded-run';
import { type Subscript, subscriptsIn } from './subscripts';

const MOST_FIELDS_DEEP = 2;

/** What the code of one function mentions. */
export interface Outline {
  subscripts: (Subscript & { line: number })[];
  /** The names that it uses, and never has as variables of its own. */
  freeNames: Set<string>;
}

const NO_OUTLINE: Outline = { subscripts: [], freeNames: new Set() };
const outlines = new WeakMap<RecordedRun, Map<string, Outline>>();

/** A line that never runs counts to the function of the last line above it that does. */
function outlineFunctions(run: RecordedRun): Map<string, Outline> {
  const owners = new Map<number, Set<string>>();
  const ownNames = new Map<string, Set<string>>();
  for (const [step, { line, frames = [] }] of run.steps.entries()) {
    owners.set(line, (owners.get(line) ?? new Set<string>()).add(run.frameAt(step)?.name ?? ''));
    for (const { name, variables } of frames) {
      const names = ownNames.get(name) ?? new Set();
      for (const [each] of variables) names.add(each);
      ownNames.set(name, names);
    }
  }
  const all = new Map<string, Outline>();
  let functions = new Set<string>();
  for (const [line, code] of run.codeLines.entries()) {
    functions = owners.get(line) ?? functions;
    for (const name of functions) {
      const outline: Outline = all.get(name) ?? { subscripts: [], freeNames: new Set() };
      outline.subscripts.push(
        ...subscriptsIn(code, run.language).map((each) => ({ ...each, line })),
      );
      for (const each of owners.has(line) ? namesIn(code) : [])
        if (!ownNames.get(name)?.has(each)) outline.freeNames.add(each);
      all.set(name, outline);
    }
  }
  return all;
}

export function outlineAt(run: RecordedRun, { step, depth }: Position): Outline {
  const all = outlines.get(run) ?? outlineFunctions(run);
  outlines.set(run, all);
  return all.get(run.frameAt(step, depth)?.name ?? '') ?? NO_OUTLINE;
}

/** The call's own frame, then what it uses of the calls around it, as a closure does, and then the globals. */
export function scopeAt(run: RecordedRun, position: Position): Frame[] {
  const { step, depth } = position;
  const [own, globals] = [run.frameAt(step, depth), run.frameAt(step, 0)];
  const unmet = new Set(outlineAt(run, position).freeNames);
  for (const [name] of globals?.variables ?? []) unmet.delete(name);
  const enclosing = run
    .stackAt(step)
    .filter((frame) => frame.depth > 0 && frame.depth < depth)
    .reverse()
    .map((frame) => ({
      ...frame,
      variables: frame.variables.filter(([name]) => unmet.delete(name)),
    }));
  const outer = depth > 0 && globals ? [...enclosing, globals] : enclosing;
  return [...(own ? [own] : []), ...outer.filter(({ variables }) => variables.length > 0)];
}

/** The value of a name such as `n` or `self.top`. Java and C++ may leave `this` unsaid. */
export function lookUp(run: RecordedRun, step: number, scope: Frame[], chain: string): Reading {
  const [name, ...fields] = chain.split('.');
  for (const { variables } of scope) {
    const cellOf = (wanted: string) => variables.find(([each]) => each === wanted)?.[1];
    const hasImplicitThis = run.language === 'java' || run.language === 'cpp';
    const cell =
      cellOf(name) ?? (hasImplicitThis ? readKeys(run, step, cellOf('this'), [name]) : undefined);
    if (cell !== undefined) return readKeys(run, step, cell, fields);
  }
  return undefined;
}

/** A record that holds arrays or nodes gives way to its fields, so that each can have its own picture. */
export function variablesOf(run: RecordedRun, step: number, frame: Frame): [Variable, Cell][] {
  function expand(variable: Variable, cell: Cell): [Variable, Cell][] {
    const object = typeof cell === 'number' ? run.objectAt(step, cell) : undefined;
    const isSelf = variable.fields.length === 0 && ['self', 'this'].includes(variable.name);
    const isOpened =
      object?.kind === 'record' &&
      !nodeKindOf(object) &&
      variable.fields.length < MOST_FIELDS_DEEP &&
      (isSelf || object.items.some((item) => typeof item === 'number'));
    if (!isOpened) return [[variable, cell]];
    return object.items.flatMap((item, index) =>
      expand({ ...variable, fields: [...variable.fields, `${object.keys?.[index]}`] }, item),
    );
  }
  return frame.variables.flatMap(([name, cell]) =>
    expand({ depth: frame.depth, frameId: frame.id, name, fields: [] }, cell),
  );
}
