// A variable that has stood still for a thousand passes may yet be waiting for a counter. So a loop is
// endless only if nothing that moves on, or that the recording cannot see, reaches what could end it.
import { assignedIn, type Call, callsIn, leaves, namesIn, updates } from './names';
import type { Passes } from './passes';
import type { Statement } from './statements';

/** Their results follow from their arguments, and they change none of them. */
const PURE =
  /^(?:l{0,2}abs|fabs|min|max|len|str|String|Number|BigInt|ord|chr|pow|sqrt|isqrt|floor|ceil|round|trunc|log\d*|divmod|gcd|range|sum|sorted|reversed|enumerate|zip|list|tuple|set|all|any|parseInt|valueOf|toString|to_string|strlen|strcmp|sizeof|to(?:lower|upper)|is[a-z]+|print(?:f|ln)?|put(?:s|char)|write)$/;
const READS_ONLY =
  /^(?:(?:has|is)[A-Z]\w*|get|at|size|length|empty|top|peek|front|back|charAt|contains\w*|includes|count|find|index(?:Of)?|equals)$/;

/** As in `done && exit()`, a statement can have a condition with no branch. */
function leavesOnCondition(statement: Statement): boolean {
  const { tokens } = statement;
  const hasCondition = tokens.some((token) => /^(?:&&|\|\||and|or|if|\?)$/.test(token));
  return hasCondition && tokens[0] !== 'return' && leaves(statement);
}

/** It can throw once an index or an argument has moved far enough. */
function canFail(statement: Statement): boolean {
  return statement.tokens.includes('[') || callsIn(statement).some(({ name }) => !PURE.test(name));
}

/** Also what a call may change. */
export function writtenIn(statement: Statement, { histories }: Passes): string[] {
  const canChange = (name: string | null): name is string => {
    const history = name === null ? undefined : histories.get(name);
    return history !== undefined && (history.isObject || !history.isWhole);
  };
  const changed = callsIn(statement).flatMap(({ name, receiver }) => {
    if (PURE.test(name) || READS_ONLY.test(name)) return [];
    if (canChange(receiver)) return receiver;
    const names = namesIn(statement.tokens);
    return name === 'swap' ? names : names.filter(canChange);
  });
  return [...assignedIn(statement), ...changed];
}

/** Such as `rand`, `next` or `scanf`, which can answer otherwise each time. */
function isUnseen({ name, receiver }: Call, { histories, callees }: Passes): boolean {
  if (PURE.test(name) || callees.has(name)) return false;
  const history = receiver === null ? undefined : histories.get(receiver);
  return !history || !(history.isWhole || READS_ONLY.test(name));
}

/** The names whose values may differ from all that was recorded, some time later. */
export class Unsettled {
  /** A branch depends on one, so a statement that has never run still might. */
  reachesBranch = false;
  private readonly names = new Set<string>();

  constructor(private readonly passes: Passes) {
    const { histories, statements, recorded } = passes;
    for (const [name, { period }] of histories) if (period === null) this.names.add(name);
    for (const name of passes.movingInCallees()) this.names.add(name);
    const run = statements.filter((statement) => passes.runsOf(statement) > 0);
    for (const statement of run) {
      for (const name of writtenIn(statement, passes)) {
        const isHidden = recorded.has(name)
          ? histories.get(name)?.isWhole === false
          : updates(statement, name);
        if (isHidden) this.names.add(name);
      }
    }
    // What is written under one name may be the part of another's object that was not recorded.
    const written = run.flatMap((statement) => writtenIn(statement, passes));
    if (written.some((name) => histories.get(name)?.isObject))
      for (const [name, { isWhole }] of histories) if (!isWhole) this.names.add(name);
    for (let before = -1; before < this.names.size;) {
      before = this.names.size;
      this.spread(run);
    }
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  reaches(statement: Statement): boolean {
    const calls = callsIn(statement);
    return (
      statement.tokens.includes('cin') ||
      namesIn(statement.tokens).some((name) => this.has(name)) ||
      calls.some((call) => this.has(call.name) || isUnseen(call, this.passes))
    );
  }

  /** By `break`, `return` or an exception, as opposed to its condition. */
  mayLeave(isCaught: boolean): boolean {
    const { passes } = this;
    const { statements, callees } = passes;
    const callsUnseen = (each: Statement) => callsIn(each).some((call) => isUnseen(call, passes));
    const mayEnd = (each: Statement) =>
      each.tokens.includes('assert') || leavesOnCondition(each)
        ? this.reaches(each)
        : isCaught && (callsUnseen(each) || (canFail(each) && this.reaches(each)));
    if (statements.some(mayEnd)) return true;
    if (!this.reachesBranch) return false;
    // Of a function, only the lines that have run are known.
    const called = [...callees.values()].flatMap((callee) => callee.statements);
    return (
      statements.some((each) => leaves(each) || (passes.runsOf(each) === 0 && callsUnseen(each))) ||
      called.some((each) => each.role !== 'plain' && this.reaches(each))
    );
  }

  private spread(run: Statement[]): void {
    const { passes } = this;
    const reached = run.filter((statement) => this.reaches(statement));
    this.reachesBranch = reached.some((each) => each !== passes.head && each.role !== 'plain');
    for (const statement of this.reachesBranch ? passes.statements : reached)
      for (const name of writtenIn(statement, passes)) this.names.add(name);
    for (const [name, { variables, statements }] of passes.callees) {
      const isGiven = reached.some((each) => each.tokens.includes(name));
      if (isGiven) for (const variable of variables) this.names.add(variable);
      if (statements.some((statement) => reached.includes(statement))) this.names.add(name);
    }
  }
}
