// Finds the statements and the loops in the assembly of one function.
import { isClosingBrace, type Line, nextBrace, type Place, positionOf } from './outline';
import { Unrecordable } from './unrecordable';

const LOCATION = /^\t\.loc (\d+) (\d+) (\d+)(?:.* is_stmt (\d))?/;
const INSTRUCTION = /^\t[a-z]/;
const LABEL = /^(\.L\d+):/;
const JUMP = /^\tj\w+\t(\.L\d+)/;
const LANDING_PAD = /^# PRED:.*\bEH\b/;
const MOST_LOOPS = 300;

/** A `.loc` of the learner's file. */
export interface Location extends Place {
  /** Of its line in the assembly. */
  index: number;
  /** Whether `-gstatement-frontiers` says that a statement begins here. */
  isMarked: boolean;
  /** The labels, and the first instruction, that come with it. */
  labels: string[];
  instruction?: { index: number; text: string };
}

export interface Statement extends Place {
  index: number;
  /** Where its line has a loop's test, the loop's first and last line. */
  loop?: [number, number];
}

export function readLocations(code: string[], files: Set<string>, lineCount: number): Location[] {
  const locations: Location[] = [];
  let [isMarked, labels, withoutInstruction] = [true, [] as string[], 0];
  for (const [index, text] of code.entries()) {
    const [, file, line, column, flag] = LOCATION.exec(text) ?? [];
    if (flag) isMarked = flag === '1';
    if (files.has(file) && +line > 0 && +line <= lineCount)
      locations.push({ index, line: +line, column: +column, isMarked, labels });
    const label = LABEL.exec(text)?.[1];
    if (label) labels.push(label);
    if (!INSTRUCTION.test(text)) continue;
    for (; withoutInstruction < locations.length; withoutInstruction++)
      locations[withoutInstruction].instruction = { index, text };
    labels = [];
  }
  return locations;
}

/** GCC loses the mark of a statement that is only a jump. */
function markedStatements(body: Location[], lines: Line[]): Location[] {
  const markedLines = new Set(body.filter(({ isMarked }) => isMarked).map(({ line }) => line));
  const all = body.filter(
    ({ isMarked, line }) => isMarked || (!markedLines.has(line) && lines[line].hasJump),
  );
  // A declaration shares its first instruction with the next statement. So does `while (1)`.
  return all.filter(
    ({ instruction, line }, at) =>
      instruction?.index !== all[at + 1]?.instruction?.index || lines[line].hasLoop,
  );
}

/** GCC marks only the loops of a template, so each change of line is taken for a statement. */
function unmarkedStatements(body: Location[], start: number, lines: Line[]): Location[] {
  // A jump has the line of where it leads.
  const isOwn = ({ instruction, line, isMarked }: Location): boolean =>
    isMarked || !instruction?.text.startsWith('\tjmp') || lines[line].hasJump;
  return body
    .filter((location) => positionOf(location) > start && isOwn(location))
    .filter(({ line, labels }, at, all) => line !== all[at - 1]?.line || labels.length > 0)
    .map((location) => ({ ...location, column: 0 }));
}

/** `while (1)` is marked both at its top and before the jump to there. */
function withoutRepeats(statements: Location[]): Location[] {
  const firstAt = new Map<string, Location>();
  for (const [at, statement] of statements.entries()) {
    if (statement.labels === statements[at - 1]?.labels) continue;
    for (const label of statement.labels) firstAt.set(label, statement);
  }
  return statements.filter((statement) => {
    const [, label] = /^\tjmp\t(\S+)/.exec(statement.instruction?.text ?? '') ?? [];
    const target = firstAt.get(label);
    return !target || target.line !== statement.line || target.index >= statement.index;
  });
}

/** What lies between a label and a jump back to it. So a macro's loop is found too. */
function findCycles(code: string[], statements: Location[]): Location[][] {
  const cycles: Location[][] = [];
  const statementsBefore = new Map<string, number>();
  let passed = 0;
  for (const [index, text] of code.entries()) {
    if (statements[passed]?.index === index) passed++;
    // Handlers come after a function's other code, and jump back into it.
    if (LANDING_PAD.test(text)) statementsBefore.clear();
    const label = LABEL.exec(text)?.[1];
    if (label) statementsBefore.set(label, passed);
    const start = statementsBefore.get(JUMP.exec(text)?.[1] ?? '') ?? passed;
    if (start < passed) cycles.push(statements.slice(start, passed));
    if (cycles.length > MOST_LOOPS) throw new Unrecordable('recording.tooComplex');
  }
  return cycles;
}

/** The first and last line of each, by the line of its test. */
function describeLoops(loops: Location[][], lines: Line[]): Map<number, [number, number]> {
  const byTest = new Map<number, [number, number]>();
  for (const loop of loops) {
    const within = loop.map(({ line }) => line);
    const first = Math.min(...within);
    const test = lines[first].hasDo ? within[within.length - 1] : first;
    byTest.set(test, [first, Math.max(...within, byTest.get(test)?.[1] ?? 0)]);
  }
  return byTest;
}

/** `locations` are those of `code`, the first of which opens the function. */
export function findStatements(
  code: string[],
  [opening, ...locations]: Location[],
  lines: Line[],
  isTemplate: boolean,
): Statement[] {
  const start = nextBrace(lines, opening);
  // A destructor has the place of a closing brace, and a capture that of its use in the lambda.
  const body = locations.filter(
    (each) =>
      !isClosingBrace(lines, each) && (each.isMarked || lines[each.line].lambdaStart <= start),
  );
  const all =
    !isTemplate && body.some(({ isMarked }) => isMarked)
      ? markedStatements(body, lines)
      : unmarkedStatements(body, start, lines);
  // The compiler makes loops of its own, to construct the items of an array.
  const isWritten = (cycle: Location[]): boolean =>
    cycle.some(({ line }) => lines[line].hasLoop || line !== cycle[0].line);
  const cycles = findCycles(code, all);
  const unwritten = new Set(cycles.filter((cycle) => !isWritten(cycle)).flat());
  const loops = describeLoops(cycles.filter(isWritten), lines);
  return withoutRepeats(all)
    .filter((location) => !unwritten.has(location))
    .map(({ index, line, column }) => ({ index, line, column, loop: loops.get(line) }));
}
