// For work outside the sandbox whose cost a learner's source or output decides.
import { runInNewContext } from 'node:vm';

/** The new context is only for its timeout, which can interrupt code that never yields. */
export function runWithin<Result>(ms: number, work: () => Result): Result {
  return runInNewContext('work()', { work }, { timeout: ms }) as Result;
}

/** Whether `runWithin` threw it for want of time or of stack. */
export function isTooMuch(error: unknown): boolean {
  return (
    error instanceof RangeError ||
    (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
  );
}
