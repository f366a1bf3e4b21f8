import type { Program } from '../contract/job';
import type { Rules } from '../contract/spec';
import type { Ruling } from '../contract/verdict';
import type { LanguageDescription } from '../languages/language';
import type { Loan } from './build-cache';
import type { BuiltProgram } from './built-program';
import type { Cores } from './cores';
import type { DataCache } from './data-cache';

/** What every kind of job works with. */
export interface JobResources {
  cores: Cores;
  data: DataCache;
  /** Pages import the kinds of job, and cannot bundle the toolchains that the list of languages brings. */
  languageOf(program: Program): LanguageDescription | undefined;
  borrow(program: Program, rules: Rules): Promise<Loan>;
  withProgram<Result>(
    program: Program,
    rules: Rules,
    work: (built: BuiltProgram | Ruling) => Promise<Result>,
  ): Promise<Result>;
  /** Like `withProgram`, and has a box ready for the next program in that language. */
  withLearnersProgram: JobResources['withProgram'];
  /** Like `withProgram`, for one that may write to its folder. */
  withCopy: JobResources['withProgram'];
}
