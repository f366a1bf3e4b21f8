// The steps that the controls go to. Each gives null where there is none.
import { isReturn } from '@/judge/contract/recording/recording';
import { isCell, reachFrom, readVariable, type Variable } from './places';
import type { Position, RecordedRun } from './recorded-run';

export type Direction = 1 | -1;

function findStep(
  run: RecordedRun,
  from: number,
  direction: Direction,
  matches: (step: number) => boolean,
): number | null {
  for (let step = from + direction; step >= 0 && step <= run.last; step += direction)
    if (matches(step)) return step;
  return null;
}

export function findLineRun(
  run: RecordedRun,
  from: number,
  direction: Direction,
  line: number,
): number | null {
  const runsIt = (step: number) => run.steps[step].line === line && !isReturn(run.steps[step]);
  return findStep(run, from, direction, runsIt);
}

/** Passes over the calls that this one makes. */
export function findStepOver(
  run: RecordedRun,
  { step, depth }: Position,
  direction: Direction,
): number | null {
  return findStep(run, step, direction, (each) => run.steps[each].depth <= depth);
}

/** The step at which a new value first shows: of the variable, or of anything that it leads to. */
export function findChange(
  run: RecordedRun,
  from: number,
  direction: Direction,
  variable: Variable,
): number | null {
  // What it leads to stays the same up to the first change, and the search ends there.
  const base = direction > 0 ? from : from - 1;
  if (base < 0) return null;
  const reached = reachFrom(run, base, [readVariable(run, base, variable)]);
  return findStep(run, from, direction, (step) => {
    const cell = readVariable(run, step, variable);
    if (!isCell(cell)) return false;
    if (step === 0 || cell !== readVariable(run, step - 1, variable)) return true;
    return (run.steps[step].objects ?? []).some(({ id }) => reached.has(id));
  });
}

/** Every line that runs, in the order of the source. */
export function linesRunIn({ steps }: RecordedRun): number[] {
  const lines = new Set(steps.flatMap((step) => (isReturn(step) ? [] : step.line)));
  return [...lines].sort((one, other) => one - other);
}
