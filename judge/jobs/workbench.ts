import type { BuiltProgram } from '../built-program';
import type { Program } from '../contract/job';
import type { Rules } from '../contract/spec';
import type { Ruling } from '../contract/verdict';
import type { DataCache } from './data-cache';

/** What every kind of job works with. */
export interface Workbench {
  data: DataCache;
  withProgram<Result>(
    program: Program,
    rules: Rules,
    work: (built: BuiltProgram | Ruling) => Promise<Result>,
  ): Promise<Result>;
}
