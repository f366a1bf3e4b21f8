// From what the sandbox measured to a verdict. Everything here is pure.
import { isUtf8 } from 'node:buffer';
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

const FLOOD_BYTES = 128 * 1024;

const SIGNAL_NOTES: Partial<Record<string, Note['key']>> = {
  SIGSEGV: 'crash.memoryAccess',
  SIGBUS: 'crash.memoryAccess',
  SIGFPE: 'crash.arithmetic',
  SIGABRT: 'crash.aborted',
};

export function outOfMemory({ memoryMb }: Limits): Ruling {
  return rule('MLE', { key: 'limit.memory', params: { memoryMb } });
}

/** A loop that only prints may well run out of time before it reaches the output limit. */
function isFlood({ stdout, stderr }: Execution, answerBytes: number): boolean {
  return stdout.length + stderr.length > FLOOD_BYTES + answerBytes * 2;
}

function ruleOnLimit(
  { execution, limits }: Outcome,
  { call }: Rules,
  answerBytes: number,
): Ruling | null {
  const { exceeded } = execution;
  switch (exceeded === 'cpu' && isFlood(execution, answerBytes) ? 'output' : exceeded) {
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

function crashNotes(
  { signal, exitCode }: Execution,
  { cause, log, explainsSignal }: Crash,
): Note[] {
  if (cause === 'stack') return [{ key: 'crash.stackOverflow' }];
  if (signal && !explainsSignal)
    return [{ key: SIGNAL_NOTES[signal] ?? 'crash.signal', params: { signal } }];
  return log ? [] : [{ key: 'crash.exitCode', params: { exitCode } }];
}

function ruleOnCrash({ execution, limits, crash }: Outcome): Ruling | null {
  if (!crash) return null;
  if (crash.cause === 'memory') return outOfMemory(limits);
  const { log, marks } = crash;
  return { verdict: 'RE', explanation: { notes: crashNotes(execution, crash), log, marks } };
}

/** The answer that a program gave, or the ruling on why it gave none. */
export function answerOf(outcome: Outcome, rules: Rules, answerBytes = Infinity): Answer | Ruling {
  const failure = ruleOnLimit(outcome, rules, answerBytes) ?? ruleOnCrash(outcome);
  if (failure) return failure;
  const { call } = rules;
  if (call.mode === 'stdin') {
    const { stdout } = outcome.execution;
    return isUtf8(stdout)
      ? { text: stdout.toString(), alsoReturned: false }
      : rule('WA', { key: 'answer.notUtf8' });
  }

  const report = decodeReport(outcome.execution.report);
  const params = { name: call.name };
  if (report.kind === 'missing-function')
    return rule('RE', { key: 'crash.missingFunction', params });
  return report.kind === 'none' ? rule('RE', { key: 'answer.missing', params }) : report;
}

export interface Decision extends Ruling {
  actual: string | null;
}

/** Completes the ruling of a comparison. */
export function decide(
  answer: Answer,
  { verdict, explanation }: Ruling,
  { call }: Rules,
): Decision {
  if (verdict === 'WA' && call.mode === 'in-place' && answer.alsoReturned) {
    explanation.notes.push({ key: 'answer.notInPlace', params: { name: call.parameter } });
  }
  return { verdict, explanation, actual: answer.text };
}
