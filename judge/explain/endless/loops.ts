// Says what a recording shows of a loop that was still running at its end.
import type { Timeline } from '../../contract/recording/timeline';
import type { Sighting } from '../../counterexample/overruns/sighting';
import { mayNearItsEnd, recedingVariables } from './comparisons';
import { MOST_NAMED, sighting } from './finding';
import { callsIn, namesIn } from './names';
import { openLoopsOf } from './open-loops';
import { Passes } from './passes';
import type { Statement } from './statements';
import { Unsettled } from './unsettled';
import { courseOf, periodOf } from './values';

const READERS =
  /^(?:input|read(?:[lL]ines?|Sync)?|f?scanf|f?getc(?:har)?|f?gets|getline|next(?:Int|Long|Double|Line))$/;

export interface Circumstances {
  source: Statement[];
  /** Null if the program is not given its input as a stream. */
  inputBytes: number | null;
  /** An integer that grows for long enough comes round to the other end of its range. */
  numbersWrap: boolean;
}

function listed(names: string[], textOf: (name: string) => string = String): string {
  return names.slice(0, MOST_NAMED).map(textOf).join(', ');
}

function variablesWith(passes: Passes, fits: (period: number | null) => boolean): string[] {
  return [...passes.histories].flatMap(([name, { period }]) => (fits(period) ? name : []));
}

/** Those of its condition. With none there, those of its branches. */
function decidingVariables(passes: Passes, unsettled: Unsettled): string[] {
  const variablesIn = (statements: Statement[]) =>
    [...new Set(statements.flatMap(({ tokens }) => namesIn(tokens)))].filter(
      (name) => passes.histories.has(name) && !unsettled.has(name),
    );
  const own = variablesIn([passes.head]);
  const branches = passes.statements.filter(
    (each) => each.role === 'branch' && passes.runsOf(each),
  );
  return own.length > 0 ? own : variablesIn(branches);
}

/** All that could end it has come back to where it was before. */
function repeating(passes: Passes, unsettled: Unsettled): Sighting | null {
  const { head, histories, tests } = passes;
  if (unsettled.reaches(head)) return null;
  const settled = [...histories].filter(([name]) => !unsettled.has(name));
  const states = tests.map((_, index) =>
    settled.map(([, { readings }]) => readings[index].digest).join('\n'),
  );
  if (periodOf(states) === null) return null;
  const deciding = decidingVariables(passes, unsettled);
  const say = (kind: 'repeats' | 'stalls' | 'cycles' | 'unconditional', params = {}) =>
    sighting(head.line, 'proven', `endless.${kind}`, params);
  if (deciding.length === 0) return say('unconditional');
  const periodOfName = (name: string) => histories.get(name)?.period ?? 1;
  const cycling = deciding.filter((name) => periodOfName(name) > 1);
  if (cycling.length > 0) {
    const round = (name: string) => passes.textsOf(name, tests.slice(-periodOfName(name) - 1));
    return say('cycles', {
      variables: listed(cycling, (name) => `${name} = ${courseOf(round(name))}`),
    });
  }
  const variables = listed(
    deciding,
    (name) => `${name} = ${passes.textsOf(name, tests.slice(-1))[0]}`,
  );
  const changing = listed(variablesWith(passes, (period) => period !== 1));
  return changing ? say('stalls', { variables, changing }) : say('repeats', { variables });
}

function coursesOf(names: string[], passes: Passes): string {
  return listed(names, (name) => {
    const { tests } = passes.loop;
    if (!passes.histories.get(name)?.isObject)
      return `${name} = ${courseOf(passes.textsOf(name, tests))}`;
    return `${name}: ${courseOf(passes.sizesOf(name).map((size) => `[×${size}]`))}`;
  });
}

function receding(passes: Passes, unsettled: Unsettled, numbersWrap: boolean): Sighting | null {
  const names = recedingVariables(passes, unsettled);
  if (names.length === 0) return null;
  const params = { variables: coursesOf(names, passes) };
  return sighting(passes.head.line, numbersWrap ? 'likely' : 'proven', 'endless.recedes', params);
}

/** A read that succeeds takes a byte at least. */
function reading(passes: Passes, { inputBytes, source }: Circumstances): Sighting | null {
  if (inputBytes === null) return null;
  const hasChance = source.some(({ tokens }) => tokens.some((token) => token.includes('Random')));
  const isReader = (name: string) =>
    READERS.test(name) && !passes.callees.has(name) && !(hasChance && name.startsWith('next'));
  const reader = passes.statements.find(
    (statement) =>
      (statement.tokens.includes('cin') || callsIn(statement).some(({ name }) => isReader(name))) &&
      passes.leastRunsOf(statement) > inputBytes + 1,
  );
  if (!reader) return null;
  const params = { line: reader.line, runs: passes.leastRunsOf(reader), bytes: inputBytes };
  return sighting(passes.head.line, 'likely', 'endless.reads', params);
}

function endless(passes: Passes, circumstances: Circumstances): Sighting | null {
  const unsettled = new Unsettled(passes);
  const isCaught = circumstances.source.some(({ tokens }) => /^(?:except|catch)$/.test(tokens[0]));
  // How far a loop over a collection has come is not recorded.
  const isTrapped = passes.head.role === 'test' && !unsettled.mayLeave(isCaught);
  const found =
    isTrapped &&
    (repeating(passes, unsettled) ?? receding(passes, unsettled, circumstances.numbersWrap));
  if (!found) return reading(passes, circumstances);
  return (found.note.key === 'endless.unconditional' && reading(passes, circumstances)) || found;
}

/** Of a loop with no end in sight, which may have one all the same. */
function lasting(passes: Passes): Sighting | null {
  const { head } = passes;
  const inHead = (name: string) => Number(head.tokens.includes(name));
  const moving = variablesWith(passes, (period) => period === null);
  if (head.role === 'each') {
    const name = head.tokens.findLast((token) => token !== ')') ?? '';
    const sizes = passes.histories.get(name)?.isObject ? passes.sizesOf(name) : [];
    const outgrows = sizes[sizes.length - 1] - sizes[0] >= sizes.length - 1;
    const params = { name, variables: coursesOf([name], passes) };
    return outgrows ? sighting(head.line, 'observed', 'endless.outgrows', params) : null;
  }
  if (moving.length === 0 || mayNearItsEnd(passes, new Unsettled(passes))) return null;
  const named = moving.toSorted((one, other) => inHead(other) - inHead(one)).slice(0, 2);
  return sighting(head.line, 'observed', 'endless.lasts', { variables: coursesOf(named, passes) });
}

export function sightLoop(timeline: Timeline, circumstances: Circumstances): Sighting | null {
  const half = timeline.recording.steps.length / 2;
  // A loop that has stopped making passes is only waiting for something within it.
  const running = openLoopsOf(timeline)
    .filter(({ tests }) => tests[tests.length - 1] > half)
    .flatMap((loop) => Passes.of(timeline, loop, circumstances.source) ?? []);
  for (const passes of running) {
    const found = endless(passes, circumstances);
    if (found) return found;
  }
  const outermost = running.at(0);
  return outermost && outermost.loop.tests[0] < half ? lasting(outermost) : null;
}
