// Finds the step that gave something its value. A recording has changes, so a line that writes the same
// value again is not among them.
import { WATCHED_FRAMES } from '@/judge/contract/recording/recording';
import { findChange } from './moves';
import { nodeKindOf, quoteOf } from './nodes';
import {
  holdersOf,
  isCell,
  type Place,
  reachFrom,
  type Reading,
  readKeys,
  readVariable,
  UNRECORDED,
  type Variable,
} from './places';
import type { Position, RecordedRun } from './recorded-run';

/** Each has its sentence under `stepper.origins`. */
export type OriginKind =
  /** The line replaced one plain value with another, or altered a larger one. */
  | 'replaced'
  | 'altered'
  /** The line put a value where there was none, or made the whole that it is a part of. */
  | 'added'
  | 'made'
  /** The line set a link on the way to a node. */
  | 'linked'
  /** It was so before any line of the call ran. */
  | 'given'
  /** It changed by this step, and the recording does not show which line did it. */
  | 'unseen'
  | 'unrecorded'
  | 'printed'
  | 'printedLate'
  | 'notPrinted'
  | 'returned'
  | 'absent'
  | 'cut'
  | 'lost';

/** Its line is about to run, unless the kind names no line. */
export interface Origin extends Position {
  kind: OriginKind;
  from?: string;
  to?: string;
  place?: Place;
}

/** Equal for equal values. An object counts with its own items, and not with theirs. */
function signatureAt(run: RecordedRun, step: number, { id, keys }: Place): Reading {
  const cell = readKeys(run, step, id, keys);
  if (typeof cell !== 'number') return cell;
  const object = run.objectAt(step, cell);
  return object && JSON.stringify([object.length, object.items, object.keys]);
}

function isWatched(run: RecordedRun, step: number, depth: number): boolean {
  return depth === 0 || run.steps[step].depth - depth < WATCHED_FRAMES;
}

/** Under a deep stack, an object that only the outer calls lead to shows its changes late. */
function wasOutOfSight(run: RecordedRun, step: number, id: number): boolean {
  if (isWatched(run, step, 1) || !run.objectAt(step, id)) return false;
  const cells = run.stackAt(step).flatMap(({ variables }) => variables.map(([, cell]) => cell));
  return !reachFrom(run, step, [...cells, run.steps[step].returns ?? undefined]).has(id);
}

/** Of a change that first shows at `since`. */
function describe(run: RecordedRun, since: number, before: Reading, after: Reading): Origin {
  const to = isCell(after) ? quoteOf(run, since, after) : undefined;
  if (before === undefined && run.beginsOutermostCall(since))
    return { kind: 'given', ...run.at(since), to };
  const cause = run.causeOf(since);
  if (!cause || before === UNRECORDED) return { kind: 'unseen', ...run.at(since) };
  if (before === undefined) return { kind: 'added', ...cause, to };
  if (typeof after === 'number' && before === after) return { kind: 'altered', ...cause };
  return { kind: 'replaced', ...cause, from: quoteOf(run, since - 1, before), to };
}

/** Of what the place holds at this step. */
export function lastWrite(run: RecordedRun, step: number, place: Place): Origin {
  const signature = signatureAt(run, step, place);
  if (!isCell(signature)) return { kind: 'unrecorded', ...run.at(step) };
  let since = step;
  while (since > 0 && signatureAt(run, since - 1, place) === signature) since--;

  const [before, after] = [since - 1, since].map((at) => readKeys(run, at, place.id, place.keys));
  const holders = holdersOf(run, since, place);
  if (before === undefined) {
    // A row or a node that was filled first and joined to the whole later got its value earlier.
    const part = holders.find((each) => signatureAt(run, since - 1, each) === signature);
    const earlier = part && lastWrite(run, since - 1, part);
    if (earlier && earlier.kind !== 'given') return earlier;
  }
  const holder = holders[holders.length - 1];
  const { id } = holder;
  if (since > 0 && wasOutOfSight(run, since - 1, id))
    return { kind: 'unseen', ...run.at(since), place };
  const origin = { ...describe(run, since, before, after), place };
  const isWritten = origin.kind === 'added' || origin.kind === 'replaced';
  const wasNodeReady =
    nodeKindOf(run.objectAt(since - 1, id)) && signatureAt(run, since - 1, holder) === signature;
  if (isWritten && wasNodeReady) return { ...origin, kind: 'linked' };
  const isNew = origin.kind === 'added' && !run.objectAt(since - 1, id);
  return isNew ? { ...origin, kind: 'made' } : origin;
}

/** Of the variable, or of anything that it leads to. */
export function lastChange(run: RecordedRun, step: number, variable: Variable): Origin {
  const since = findChange(run, step + 1, -1, variable);
  if (since === null) return { kind: 'unrecorded', ...run.at(step) };
  const after = readVariable(run, since, variable);
  const before = since > 0 ? readVariable(run, since - 1, variable) : undefined;
  // A field is older than the call that sees it.
  const owner = readVariable(run, since, { ...variable, fields: [] });
  if (before === undefined && variable.fields.length > 0 && typeof owner === 'number')
    return lastWrite(run, since, { id: owner, keys: variable.fields });
  if (since > 0 && before !== undefined && !isWatched(run, since - 1, variable.depth))
    return { kind: 'unseen', ...run.at(since) };
  return describe(run, since, before, after);
}

/** Of the output at this offset. It quotes all that the same line printed at that time. */
export function lastPrint(run: RecordedRun, offset: number): Origin {
  const { steps, recording, last } = run;
  const { output, cut } = recording;
  const since = steps.findIndex(({ printed }) => printed > offset);
  if (since < 0 && cut) return { kind: 'cut', ...run.at(last) };
  if (offset >= output.length) return { kind: 'notPrinted', ...run.at(last) };
  const [start, end] = since < 0 ? [last, undefined] : [since - 1, steps[since].printed];
  const to = output.slice(steps[start]?.printed ?? 0, end);
  const cause = since < 0 ? run.endAfterCrash() : run.causeOf(since);
  if (!cause) return { kind: 'unseen', ...run.at(since) };
  const hasEnded =
    since < 0 && steps[last].returns !== undefined && cause.depth === steps[last].depth;
  return { kind: hasEnded ? 'printedLate' : 'printed', ...cause, to };
}
