import type { LanguageId } from './language';
import type { Note } from './note';
import type { Comparison, Rules } from './spec';
import type { Trace } from './trace';
import type { CaseResult, Explanation, Ruling, TestResult, Usage } from './verdict';

/** Stored text travels as its SHA-256, which a worker fetches once; other text travels whole. */
export type Data = { hash: string } | { text: string };

export interface Program {
  language: LanguageId;
  /** The first file is the entry. */
  files: { name: string; content: Data }[];
}

export interface JobTest {
  name: string;
  sample: boolean;
  input: Data;
  expected: Data;
  /** Replaces the problem's rule for this test. */
  comparison?: Comparison;
}

/** How answers are ruled on. */
export interface Judging {
  rules: Rules;
  /** Needed where the comparison's rule is `checker`. */
  checker?: Program;
}

/** Tries a program on inputs that its author may see, beside the reference. */
export interface RunJob extends Judging {
  kind: 'run';
  program: Program;
  reference: Program;
  /** A case with no expected answer is validated, and the reference answers it. */
  cases: { input: Data; expected?: Data }[];
}

/** Runs a program on tests in order, until one fails. */
export interface JudgeJob extends Judging {
  kind: 'judge';
  program: Program;
  tests: JobTest[];
}

/** A typed input, or a recipe for the generator. A claimed answer must agree with the reference. */
export type TestDraft = ({ input: Data } | { recipe: string }) & { expected?: string };

/** Turns drafts into tests: generates, validates, and asks the reference for the answers. */
export interface PrepareJob extends Judging {
  kind: 'prepare';
  reference: Program;
  generator?: Program;
  drafts: TestDraft[];
}

/** Asks the problem's tracer how the answer to one input comes about. */
export interface TraceJob extends Judging {
  kind: 'trace';
  tracer: Program;
  input: Data;
}

/** Looks for the smallest generated input on which a program and the reference disagree. */
export interface SearchJob extends Judging {
  kind: 'search';
  program: Program;
  reference: Program;
  mistakes: { name: string; program: Program }[];
  /** A test that the program failed. Only its dimensions are used. */
  failedInput?: Data;
}

export type Job = RunJob | JudgeJob | PrepareJob | TraceJob | SearchJob;
export type JobKind = Job['kind'];

/** Why the case or draft at `index` cannot be used. */
export interface Rejection {
  rejected: { index: number; note: Note };
}

export interface RunResult extends Ruling {
  cases: CaseResult[];
}

export interface JudgeResult extends Ruling, Usage {
  tests: TestResult[];
  /** The samples that ran. Nothing of a hidden test's text ever leaves the worker. */
  samples: CaseResult[];
}

export interface PreparedTest {
  input: string;
  expected: string;
}

/** A failure that a fresh run has confirmed. Its input and answers are whole. */
export type Counterexample = CaseResult;

export interface SearchResult {
  counterexample: Counterexample | null;
  /** The name of the wrong solution that answers as the program does. */
  mistake: string | null;
  /** No single shrinking step still fails. */
  isMinimal: boolean;
  tried: { inputs: number; largestCells: number };
  /** Why the program could not be built, if it could not. */
  explanation?: Explanation;
}

interface ResultsByKind {
  search: SearchResult;
  run: RunResult | Rejection;
  judge: JudgeResult;
  trace: { trace: Trace } | Rejection;
  prepare: { tests: PreparedTest[] } | Rejection;
}

export type JobResult<Kind extends JobKind = JobKind> = ResultsByKind[Kind];

export function languagesOf(job: Job): LanguageId[] {
  const programs = [
    'program' in job ? job.program : undefined,
    'reference' in job ? job.reference : undefined,
    job.checker,
    'tracer' in job ? job.tracer : undefined,
    'generator' in job ? job.generator : undefined,
  ];
  return [...new Set(programs.flatMap((program) => program?.language ?? []))];
}
