import type { LanguageId } from './language';
import type { Note } from './note';
import type { Replay } from './replay';
import type { Shape } from './shapes';
import type { Comparison, Rules } from './spec';
import type { CaseResult, Explanation, Ruling, TestResult, Usage, Verdict } from './verdict';

/** Stored text travels as its SHA-256, which a worker fetches once; other text travels whole. */
export type Data = { hash: string } | { text: string };

export interface Program {
  language: LanguageId;
  /** The first file is the entry. */
  files: { name: string; content: Data }[];
}

/** Reads an input on stdin, and exits with 42 if it is valid. */
export interface Validator extends Program {
  args?: string[];
}

export interface JobTest {
  name: string;
  sample: boolean;
  input: Data;
  expected: Data;
  /** Shown in place of `expected`, which is then only for the checker. */
  shownAnswer?: string;
  /** Replaces the problem's rule for this test. */
  comparison?: Comparison;
}

/** How answers are ruled on. */
export interface Judging {
  rules: Rules;
  /** Needed where the comparison's rule is `checker`. */
  checker?: Program;
}

/** How new inputs are checked and answered. */
export interface Answering extends Judging {
  /** They check what the input spec cannot say. */
  validators?: Validator[];
  reference?: Program;
}

/** Tries a program on inputs that its author may see, beside the reference. */
export interface RunJob extends Answering {
  kind: 'run';
  program: Program;
  /** A case with no expected answer is validated, and the reference answers it. */
  cases: { input: Data; expected?: Data; shownAnswer?: string; comparison?: Comparison }[];
}

/** Runs a program on tests in order, until one fails. */
export interface JudgeJob extends Judging {
  kind: 'judge';
  program: Program;
  tests: JobTest[];
}

/** Runs a program on every test, to learn which of them reject it. */
export interface SurveyJob extends Omit<JudgeJob, 'kind'> {
  kind: 'survey';
}

/** Where an input comes from: its text, a recipe for the generator, or the input spec. */
export type InputSource =
  | { input: Data }
  | { recipe: string }
  | { shape: Shape; dimensions: Record<string, number>; seed: number };

/** `expected` is a claim. With no reference, it is needed and believed. */
export type TestDraft = InputSource & { expected?: Data; comparison?: Comparison };

/** Turns drafts into tests: generates, validates, and asks the reference for the answers. */
export interface PrepareJob extends Answering {
  kind: 'prepare';
  generator?: Program;
  drafts: TestDraft[];
  /**
   * By default a claim must agree with the reference, whose answer is then taken. With `keep` the
   * claim is taken instead. `revise` also keeps it, and replaces one that disagrees.
   */
  claims?: 'keep' | 'revise';
}

/** Asks the problem's tracer how the answer to one input comes about. */
export interface ReplayJob extends Judging {
  kind: 'trace';
  tracer: Program;
  input: Data;
}

/** Looks for the smallest generated input on which a program and the reference disagree. */
export interface SearchJob extends Answering {
  kind: 'search';
  program: Program;
  reference: Program;
  generator?: Program;
  mistakes: { name: string; program: Program }[];
  /** A test that the program failed. Only its dimensions are used. */
  failedInput?: Data;
  /** The program passed every test, so most likely nothing will be found: look only briefly. */
  afterPass?: boolean;
}

export type Job = RunJob | JudgeJob | SurveyJob | PrepareJob | ReplayJob | SearchJob;
export type JobKind = Job['kind'];

/** Why the case or draft at `index` cannot be used. */
export interface Rejection {
  /** `log` is for admins only. */
  rejected: { index: number; note: Note; log?: string };
}

export interface RunResult extends Ruling {
  cases: CaseResult[];
}

export interface JudgeResult extends Ruling, Usage {
  tests: TestResult[];
  /** The samples that ran. Nothing of a hidden test's text ever leaves the worker. */
  samples: CaseResult[];
}

export interface SurveyResult {
  /** False if the program does not compile. */
  isBuilt: boolean;
  /** One for each test. Null where a program that had failed already was too slow to wait for. */
  verdicts: (Verdict | null)[];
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
  survey: SurveyResult;
  trace: { replay: Replay } | Rejection;
  prepare: { tests: PreparedTest[] } | Rejection;
}

export type JobResult<Kind extends JobKind = JobKind> = ResultsByKind[Kind];

export function languagesOf(job: Job): LanguageId[] {
  const programs = [
    'program' in job ? job.program : undefined,
    'reference' in job ? job.reference : undefined,
    job.checker,
    ...(('validators' in job && job.validators) || []),
    'tracer' in job ? job.tracer : undefined,
    'generator' in job ? job.generator : undefined,
  ];
  return [...new Set(programs.flatMap((program) => program?.language ?? []))];
}
