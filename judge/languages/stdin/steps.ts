// How starter code reads standard input, as a few kinds of step that each language prints in its own way.
import type { ScalarKind } from '../../contract/value-type';

export interface Cell {
  kind: ScalarKind;
  /** A string that may have spaces in it. */
  isWholeLine?: boolean;
  exceedsDouble?: boolean;
}

export interface Variable {
  name: string;
  cell: Cell;
}

/** `count` is an expression such as `n - 1`, and `index` a free name for a loop's counter. */
export interface Level {
  count: string;
  index: string;
}

export interface ArrayStep extends Variable {
  kind: 'array';
  levels: Level[];
  /** Its innermost level is one line. */
  isOneLine: boolean;
  /** Only in reading by lines: the first word of each is its length. */
  skipsLength?: boolean;
}

/** An empty list that grows. */
export interface ListStep extends Variable {
  kind: 'list';
  capacity: string;
  /** The counts of an item that is an array. The one count is null if each item has its own. */
  itemCounts: (string | null)[];
}

export type Until =
  | ({ by: 'count' } & Level)
  | { by: 'end' }
  /** The next line is this one, which is then skipped. */
  | { by: 'line'; line: string }
  /** Only a `stop` in its body ends it. */
  | { by: 'stop' };

export interface Command {
  word: string;
  variables: Variable[];
}

export type Step =
  /** Those of one line. */
  | { kind: 'scalars'; variables: Variable[] }
  | ArrayStep
  | ListStep
  /** `length` is that of an item which has its own. */
  | { kind: 'append'; list: ListStep; item: string; length?: string }
  | { kind: 'loop'; until: Until; body: Step[] }
  /** Leaves the loop if each variable or element equals its word. */
  | { kind: 'stop'; tests: (Variable & { word: string })[] }
  /** A line of a command word, which goes into `name`, and that command's parameters. */
  | { kind: 'command'; name: string; options: Command[] }
  /** Where the learner writes. */
  | { kind: 'gap' };

function flatten(steps: Step[]): Step[] {
  return steps.flatMap((step) => (step.kind === 'loop' ? [step, ...flatten(step.body)] : [step]));
}

/** What the steps do besides reading the next word, so that a starter has only the helpers it uses. */
export function needsOf(steps: Step[]): Record<'findsEnd' | 'skipsLine' | 'readsLine', boolean> {
  const all = flatten(steps);
  const loopsBy = (by: Until['by']) =>
    all.some((step) => step.kind === 'loop' && step.until.by === by);
  const variables = all.flatMap((step): Variable[] => {
    if (step.kind === 'scalars') return step.variables;
    return step.kind === 'array' ? [step] : [];
  });
  return {
    findsEnd: loopsBy('end'),
    skipsLine: loopsBy('line'),
    readsLine: variables.some(({ cell }) => cell.isWholeLine),
  };
}
