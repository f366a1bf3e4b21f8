import { excerpt, SHOWN_CHARACTERS } from '../contract/excerpt';
import type { CaseResult } from '../contract/verdict';
import type { Decision, Outcome } from '../decide';
import { splitTrace } from '../languages/diagnostics';

/** Bytes that are not UTF-8 become replacement characters. */
function showOutput(bytes: Buffer): string {
  const text = bytes.subarray(0, SHOWN_CHARACTERS).toString();
  return bytes.length > SHOWN_CHARACTERS ? `${text}…` : text;
}

export function showCase(
  texts: { input: string; expected: string },
  { execution, crash }: Outcome,
  { verdict, explanation, actual }: Decision,
): CaseResult {
  const stderr = showOutput(execution.stderr);
  return {
    input: excerpt(texts.input),
    expected: excerpt(texts.expected),
    actual: actual === null ? null : excerpt(actual),
    stdout: showOutput(execution.stdout),
    // A runtime that runs out of memory dumps its own frames, and a raw trace has the harness's.
    stderr: crash?.cause === 'memory' ? '' : splitTrace(stderr).prints,
    verdict,
    explanation,
    cpuMs: execution.cpuMs,
    memoryKb: execution.memoryKb,
  };
}
