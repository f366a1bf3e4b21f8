// Says what a recording shows of calls that had not returned at its end.
import type { Frame } from '../../contract/recording/recording';
import type { Timeline } from '../../contract/recording/timeline';
import type { Sighting } from '../../counterexample/overruns/sighting';
import { hasPlainConditions } from './base-cases';
import { MOST_NAMED, sighting } from './finding';
import type { Statement } from './statements';
import { cellOf, courseOf, numberIn, periodOf, read, shown } from './values';

/** Fewer calls than these are ordinary, as in a search that is merely slow. */
const FEWEST_ALIKE = 12;
const FEWEST_DEEP = 100;
const MOST_COMPARED = 120;

/** As it began, when its variables were its arguments. */
interface OpenCall {
  frame: Frame;
  step: number;
  /** The line that made it. */
  line: number;
}

/** Those that began within the recording, outermost first. */
function openCallsOf(timeline: Timeline): OpenCall[] {
  const { steps } = timeline.recording;
  const open: OpenCall[] = [];
  const lineAt = new Map<number, number>();
  for (const [step, { depth, line }] of steps.entries()) {
    const frame = timeline.frameAt(step);
    const hasEnded = ({ frame: other }: OpenCall) =>
      other.depth > depth || (other.depth === depth && other.id !== frame?.id);
    while (open.length > 0 && hasEnded(open[open.length - 1])) open.pop();
    const from = lineAt.get(depth - 1);
    if (frame && from !== undefined && open.at(-1)?.frame.depth !== depth)
      open.push({ frame, step, line: from });
    lineAt.set(depth, line);
  }
  return open;
}

function digestAt(timeline: Timeline, step: number, frame: Frame | undefined): string {
  const variables = frame?.variables.slice(0, MOST_COMPARED) ?? [];
  return variables.map(([, cell]) => read(timeline, step, cell).digest).join('\n');
}

function textsOf(timeline: Timeline, calls: OpenCall[], index: number): string[] {
  return calls.map(({ frame, step }) => shown(timeline, step, frame.variables[index]?.[1] ?? ''));
}

/** Each argument with its values over these calls. Those that change come first, or stand alone. */
function argumentsOf(timeline: Timeline, calls: OpenCall[]): string {
  const all = calls[0].frame.variables.slice(0, MOST_COMPARED).map(([name], index) => {
    const texts = textsOf(timeline, calls, index);
    const changes = new Set(texts).size > 1;
    return { changes, text: `${name} = ${changes ? courseOf(texts) : texts[0]}` };
  });
  const changing = all.filter(({ changes }) => changes);
  const named = (changing.length > 0 ? changing : all).slice(0, MOST_NAMED);
  return named.map(({ text }) => text).join(', ');
}

/** Every argument that changes is a number, and has left behind all that it could be compared with. */
function recedes(timeline: Timeline, calls: OpenCall[], source: Statement[]): boolean {
  const { frame, step } = calls[calls.length - 1];
  const since = timeline.recording.steps.slice(calls[calls.length >> 1].step, step);
  const lines = [...new Set(since.map(({ line }) => line))];
  const run = source.filter(({ line, lastLine }) =>
    lines.some((at) => at >= line && at <= lastLine),
  );
  const sizeOf = (name: string) =>
    read(timeline, step, cellOf(timeline, step, frame.depth, name) ?? '').size;
  if (!hasPlainConditions(run, sizeOf)) return false;
  const others = [...(timeline.frameAt(step, 0)?.variables ?? [])].map(
    ([, cell]) => read(timeline, step, cell).size,
  );
  const moving: number[][] = [];
  for (const [index, [, cell]] of frame.variables.slice(0, MOST_COMPARED).entries()) {
    if (new Set(textsOf(timeline, calls, index)).size === 1)
      others.push(read(timeline, step, cell).size);
    else moving.push(calls.map((call) => numberIn(call.frame.variables[index]?.[1] ?? '')));
  }
  const bounds = [0, ...others, ...source.flatMap(({ tokens }) => tokens.map(Number))];
  const movesAway = (values: number[]) => {
    const [earlier, last] = [values[values.length >> 1], values[values.length - 1]];
    // What a source has no literal for may be negative all the same, but seldom far.
    if (last < earlier) return earlier < 0 && !bounds.some((bound) => bound < last);
    return last > earlier && !bounds.some((bound) => bound > last);
  };
  return moving.length > 0 && moving.every(movesAway);
}

export function sightRecursion(timeline: Timeline, source: Statement[]): Sighting | null {
  const open = openCallsOf(timeline);
  // The innermost may be a helper that was about to return.
  const middle = open.at(Math.floor(open.length * 0.75));
  if (!middle) return null;
  const { name } = middle.frame;
  const calls = open.filter(({ frame }) => frame.name === name);
  const { line } = calls[Math.max(0, calls.length - 2)];
  const latest = calls.slice(-Math.min(MOST_COMPARED, calls.length >> 1));
  const statesOf = (frameOf: (call: OpenCall) => Frame | undefined) =>
    latest.map((call) => digestAt(timeline, call.step, frameOf(call)));
  const period = calls.length >= FEWEST_ALIKE ? periodOf(statesOf(({ frame }) => frame)) : null;
  const isDeep = calls.length >= FEWEST_DEEP;
  // With the same arguments, a function may still be working through a global or its input.
  const globalsRepeat = periodOf(statesOf(({ step }) => timeline.frameAt(step, 0))) !== null;
  if (period !== null && (isDeep || globalsRepeat)) {
    const variables = argumentsOf(timeline, latest.slice(-period - 1));
    const kind = period > 1 ? 'callsCycle' : variables ? 'sameCall' : 'bareCall';
    const certainty = isDeep && globalsRepeat ? 'likely' : 'observed';
    return sighting(line, certainty, `endless.${kind}`, { name, variables });
  }
  if (!isDeep) return null;
  const params = { name, depth: calls.length, variables: argumentsOf(timeline, calls) };
  return recedes(timeline, calls, source)
    ? sighting(line, 'likely', 'endless.callsRecede', params)
    : sighting(line, 'observed', 'endless.deep', params);
}
