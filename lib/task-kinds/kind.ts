import type { z } from 'zod';
import type { Topic } from '../base/events';
import type { Write } from '../db/database';
import type { AdminCall } from '../problems/open-problem';

export interface TaskKind<Input, Result> {
  /** What its row keeps, from which it can be started again. */
  input: z.ZodType<Input>;
  /**
   * Does the long work, and stores nothing but blobs, since it may be stopped or repeated. The write
   * that it returns is made exactly once, in the transaction that ends the task, and gives the result.
   */
  run(call: Required<AdminCall>, input: Input): Promise<Write<Result>>;
  /** What the admins' log says that it was done to. One that only previews or measures has none. */
  subject?(input: Input, result: Result): Record<string, string>;
  /** Once it is done. */
  publishes?: Topic[];
}

/** Infers the types. */
export function taskKind<Input, Result>(kind: TaskKind<Input, Result>): TaskKind<Input, Result> {
  return kind;
}
