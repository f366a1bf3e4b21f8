// What one open loop's statements and variables did over its latest passes.
import type { Timeline } from '../../contract/recording/timeline';
import { namesIn } from './names';
import type { OpenLoop } from './open-loops';
import { loopTextAt, type Statement } from './statements';
import { cellOf, periodOf, read, type Reading, shown } from './values';

const FEWEST_TESTS = 8;
/** Enough to see a byte wrap round three times. */
const MOST_TESTS = 800;
/** These bound the work on a recording, which a program can forge. */
const MOST_VARIABLES = 40;
const MOST_TOKENS = 4000;

export interface History {
  /** At each of the latest tests. */
  readings: Reading[];
  /** 1 if it stays the same, and null if it moves on. */
  period: number | null;
  isWhole: boolean;
  isObject: boolean;
}

/** One that stands for more than a constant or a type hides what a statement reads and writes. */
function usesMacro(statements: Statement[], source: Statement[]): boolean {
  const used = new Set(statements.flatMap(({ tokens }) => namesIn(tokens)));
  return source.some(
    ({ tokens: [sign, word, name, ...body] }) =>
      sign + word === '#define' && used.has(name) && namesIn(body).length > 0,
  );
}

export class Passes {
  /** The later half of the loop's tests, by which it has settled. */
  readonly tests: number[];
  /** Of the loop, and of the functions that it called. */
  readonly statements: Statement[];
  /** The functions that it called, by name. */
  readonly callees = new Map<string, { variables: Set<string>; statements: Statement[] }>();
  /** Every variable of any frame that ran. */
  readonly recorded = new Set<string>();
  /** Of the variables that the statements name, and that exist at each test. */
  readonly histories = new Map<string, History>();
  private readonly runs = new Map<number, number>();
  /** Of each variable of a called function, its digest when a pass first showed it. */
  private readonly firstInPass = new Map<string, (string | undefined)[]>();

  private constructor(
    private readonly timeline: Timeline,
    readonly loop: OpenLoop,
    readonly head: Statement,
    own: Statement[],
    source: Statement[],
  ) {
    this.tests = loop.tests.slice(-Math.min(MOST_TESTS, loop.tests.length >> 1));
    for (const [name, { lines, variables }] of this.followSteps()) {
      const [first, last] = [Math.min(...lines), Math.max(...lines)];
      const statements = source.filter(({ line, lastLine }) => lastLine >= first && line <= last);
      this.callees.set(name, { variables, statements });
    }
    const called = [...this.callees.values()].flatMap(({ statements }) => statements);
    this.statements = [...new Set([...own, ...called])];
  }

  /** Null if it has made too few, or its text is not plain enough to reason about. */
  static of(timeline: Timeline, loop: OpenLoop, source: Statement[]): Passes | null {
    const text = loop.tests.length >= FEWEST_TESTS && loopTextAt(source, loop.lines);
    if (!text) return null;
    const passes = new Passes(timeline, loop, text.head, text.statements, source);
    return !usesMacro(passes.statements, source) && passes.readHistories() ? passes : null;
  }

  /** During the latest passes. */
  runsOf({ line, lastLine }: Statement): number {
    let most = 0;
    for (let at = line; at <= lastLine; at++) most = Math.max(most, this.runs.get(at) ?? 0);
    return most;
  }

  /** `runsOf` counts every step on its lines, and so also those of the statements beside it. */
  leastRunsOf(statement: Statement): number {
    const before = this.statements.slice(0, this.statements.indexOf(statement));
    const beside = (each: Statement) => each.lastLine === statement.line;
    if (before.some((each) => beside(each) && each !== this.head && each.role !== 'plain'))
      return 0;
    return Math.floor(this.runsOf(statement) / (this.statements.filter(beside).length || 1));
  }

  /** The loop cannot see a closure's variable or a `static` one, which lasts from call to call. */
  movingInCallees(): string[] {
    return [...this.firstInPass].flatMap(([name, digests]) => {
      const values = Array.from(digests, (digest) => digest ?? '');
      return !this.histories.has(name) && periodOf(values) === null ? name : [];
    });
  }

  /** Its values at these steps. */
  textsOf(name: string, steps: number[]): string[] {
    const { timeline, loop } = this;
    return steps.flatMap((step) => {
      const cell = cellOf(timeline, step, loop.depth, name);
      return cell === undefined ? [] : shown(timeline, step, cell);
    });
  }

  /** From the loop's second test that was recorded. At the first, a `for` may have no counter yet. */
  sizesOf(name: string): number[] {
    const { timeline, loop } = this;
    return loop.tests.slice(1, MOST_TESTS).map((step) => {
      const cell = cellOf(timeline, step, loop.depth, name);
      return cell === undefined ? NaN : read(timeline, step, cell).size;
    });
  }

  private followSteps(): Map<string, { lines: Set<number>; variables: Set<string> }> {
    const { timeline, tests, loop } = this;
    const callees = new Map<string, { lines: Set<number>; variables: Set<string> }>();
    for (const [name] of timeline.frameAt(tests[0], 0)?.variables ?? []) this.recorded.add(name);
    for (let index = tests[0], pass = 0; index < tests[tests.length - 1]; index++) {
      if (index === tests[pass + 1]) pass++;
      const { line, depth } = timeline.recording.steps[index];
      this.runs.set(line, (this.runs.get(line) ?? 0) + 1);
      const { name = '', variables = [] } = timeline.frameAt(index) ?? {};
      const names = variables.slice(0, MOST_VARIABLES).map(([each]) => each);
      for (const each of names) this.recorded.add(each);
      if (depth === loop.depth) continue;
      for (const [each, cell] of variables.slice(0, MOST_VARIABLES)) {
        const digests = this.firstInPass.get(each) ?? [];
        digests[pass] ??= read(timeline, index, cell).digest;
        this.firstInPass.set(each, digests);
      }
      // A recorder may name a method with its class.
      const key = name.replace(/.*[.:]/, '');
      const callee = callees.get(key) ?? { lines: new Set(), variables: new Set() };
      callee.lines.add(line);
      for (const each of names) callee.variables.add(each);
      callees.set(key, callee);
    }
    return callees;
  }

  private readHistories(): boolean {
    const { timeline, tests, loop } = this;
    const tokens = this.statements.flatMap((statement) => statement.tokens);
    if (tokens.length > MOST_TOKENS) return false;
    for (const name of new Set(this.statements.flatMap((each) => namesIn(each.tokens)))) {
      if (cellOf(timeline, tests[0], loop.depth, name) === undefined) continue;
      if (this.histories.size === MOST_VARIABLES) return false;
      const readings = tests.map((step) =>
        read(timeline, step, cellOf(timeline, step, loop.depth, name) ?? '<gone>'),
      );
      this.histories.set(name, {
        readings,
        period: periodOf(readings.map(({ digest }) => digest)),
        isWhole: readings.every(({ isWhole }) => isWhole),
        isObject: readings.some(({ isObject }) => isObject),
      });
    }
    return true;
  }
}
