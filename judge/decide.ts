// From what the sandbox measured to a verdict. Everything here is pure.
import { compareAnswers } from './checkers/compare';
import type { Note } from './contract/note';
import type { Limits, Rules } from './contract/spec';
import { rule, type Ruling } from './contract/verdict';
import { decodeReport } from './harness-protocol';
import type { Crash } from './languages/language';
import type { Execution } from './sandbox/sandbox';

/** One run of a program on one input. */
export interface Outcome {
  execution: Execution;
  limits: Limits;
  /** Null if the program ended well, or was stopped at a limit. */
  crash: Crash | null;
}

export interface Answer {
  text: string;
  /** An in-place function returned something, too. */
  alsoReturned: boolean;
}

const SIGNAL_NOTES: Partial<Record<string, Note['key']>> = {
  SIGSEGV: 'crash.memoryAccess',
  SIGBUS: 'crash.memoryAccess',
  SIGFPE: 'crash.arithmetic',
  SIGABRT: 'crash.aborted',
};

function outOfMemory({ memoryMb }: Limits): Ruling {
  return rule('MLE', { key: 'limit.memory', params: { memoryMb } });
}

function ruleOnLimit({ execution, limits }: Outcome, { call }: Rules): Ruling | null {
  switch (execution.exceeded) {
    case 'cpu':
      return rule('TLE', { key: 'limit.cpu', params: { seconds: limits.cpuMs / 1000 } });
    case 'wall':
      return rule('TLE', { key: 'limit.wall' });
    case 'memory':
      return outOfMemory(limits);
    case 'output':
      return rule('OLE', { key: call.mode === 'stdin' ? 'limit.output' : 'limit.prints' });
    case 'threads':
      return rule('RE', { key: 'crash.threads' });
    case null:
      return null;
  }
}

function crashNotes({ signal, exitCode }: Execution, { cause, log }: Crash): Note[] {
  if (cause === 'stack') return [{ key: 'crash.stackOverflow' }];
  if (signal) return [{ key: SIGNAL_NOTES[signal] ?? 'crash.signal', params: { signal } }];
  return log ? [] : [{ key: 'crash.exitCode', params: { exitCode } }];
}

function ruleOnCrash({ execution, limits, crash }: Outcome): Ruling | null {
  if (!crash) return null;
  if (crash.cause === 'memory') return outOfMemory(limits);
  const { log, marks } = crash;
  return { verdict: 'RE', explanation: { notes: crashNotes(execution, crash), log, marks } };
}

/** The answer that a program gave, or the ruling on why it gave none. */
export function answerOf(outcome: Outcome, rules: Rules): Answer | Ruling {
  const failure = ruleOnLimit(outcome, rules) ?? ruleOnCrash(outcome);
  if (failure) return failure;
  const { call } = rules;
  if (call.mode === 'stdin')
    return { text: outcome.execution.stdout.toString(), alsoReturned: false };

  const report = decodeReport(outcome.execution.report);
  const params = { name: call.name };
  if (report.kind === 'missing-function')
    return rule('RE', { key: 'crash.missingFunction', params });
  return report.kind === 'none' ? rule('RE', { key: 'answer.missing', params }) : report;
}

export interface Decision extends Ruling {
  actual: string | null;
}

export function decide(outcome: Outcome, expected: string, rules: Rules): Decision {
  const answer = answerOf(outcome, rules);
  if ('verdict' in answer) return { ...answer, actual: null };
  const { verdict, explanation } = compareAnswers(answer.text, expected, rules);
  const { call } = rules;
  if (verdict === 'WA' && call.mode === 'in-place' && answer.alsoReturned) {
    explanation.notes.push({ key: 'answer.notInPlace', params: { name: call.parameter } });
  }
  return { verdict, explanation, actual: answer.text };
}
