import type { Program } from '../contract/job';
import type { Rules } from '../contract/spec';
import type { Ruling } from '../contract/verdict';
import type { SearchMemory } from '../counterexample/memory';
import type { Loan } from './build-cache';
import type { BuiltProgram } from './built-program';
import type { Cores } from './cores';
import type { DataCache } from './data-cache';

/** What every kind of job works with. */
export interface JobResources {
  cores: Cores;
  data: DataCache;
  memory: SearchMemory;
  /** Multiplies a search's cap on time, for a slow host or sandbox. */
  searchTimeFactor: number;
  borrow(program: Program, rules: Rules): Promise<Loan>;
  withProgram<Result>(
    program: Program,
    rules: Rules,
    work: (built: BuiltProgram | Ruling) => Promise<Result>,
  ): Promise<Result>;
  /** Like `withProgram`, for one that may write to its folder. */
  withCopy: JobResources['withProgram'];
}
