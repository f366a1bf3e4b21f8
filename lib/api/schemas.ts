// The shapes of the HTTP API. They validate requests, type replies and make the OpenAPI document.
import { z } from 'zod';
import { LANGUAGE_IDS } from '@/judge/contract/language';
import { rulesSchema } from '@/judge/contract/spec';
import { VERDICTS } from '@/judge/contract/verdict';
import { MAX_RUN_INPUTS } from './limits';

const language = z.enum(LANGUAGE_IDS);
const verdict = z.enum(VERDICTS);
const limits = z.object({ cpuMs: z.int(), memoryMb: z.int() });
const usage = { cpuMs: z.int(), memoryKb: z.int() };
const testData = z.object({ input: z.string(), expected: z.string() });

export function listOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}

export const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.coerce.number().int().min(0).max(1e9).optional(),
});

export const waitQuery = z.object({ wait: z.stringbool().default(false) });

export const problemDetails = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  /** Names the cause in a form that programs can rely on. */
  code: z.string(),
});

export const health = z.object({
  ok: z.boolean(),
  sandbox: z.string().nullable(),
  languages: z.array(language),
  workers: z.int(),
  queued: z.int(),
});
export type Health = z.infer<typeof health>;

export const credentials = z.object({ username: z.string(), password: z.string() });
export const setup = credentials.extend({ token: z.string() });
export const token = z.object({ token: z.string() });

export const problemSummary = z.object({
  slug: z.string(),
  title: z.string(),
  mode: z.enum(['function', 'in-place', 'stdin']),
  points: z.int(),
  difficulty: z.enum(['easy', 'medium', 'hard']),
  tags: z.array(z.string()),
  submissions: z.int().describe("Learners' judged submissions"),
  accepted: z.int(),
  status: z.enum(['solved', 'tried', 'untried']).describe('Of whoever asks'),
});
export type ProblemSummary = z.infer<typeof problemSummary>;

export const problemDetail = problemSummary.extend({
  origin: z.string().nullable(),
  statement: z.string().describe('Markdown with maths'),
  parameters: z.array(z.string()),
  rules: rulesSchema.describe('The call, the input spec, the comparison and the limits'),
  hasTracer: z.boolean(),
  editorial: z.enum(['none', 'closed', 'open']).describe('`closed` until it is solved or opened'),
  limits,
  languages: z.array(
    z.object({
      id: language,
      name: z.string(),
      available: z.boolean(),
      version: z.string().nullable(),
      reason: z.string().nullable().describe('Why it is not available'),
      limits,
    }),
  ),
  starters: z.partialRecord(language, z.string()),
  samples: z.array(testData),
});
export type ProblemDetail = z.infer<typeof problemDetail>;

export const draft = z.object({ language, source: z.string() });
export type Draft = z.infer<typeof draft>;

export const draftToSave = draft.extend({
  account: z.string().optional().describe('Refused unless this is the id of whoever is signed in'),
});

export const leaderboardRow = z.object({
  rank: z.int(),
  username: z.string(),
  points: z.int(),
  solved: z.int(),
  problems: z.array(z.string()).describe('The slugs of those solved'),
  reachedAt: z.iso.datetime().nullable(),
});
export type LeaderboardRow = z.infer<typeof leaderboardRow>;

const explanationView = z.object({
  message: z.string().nullable().describe('The notes and the log together'),
  notes: z.array(z.string()),
  log: z.string().describe('Compiler errors or a stack trace'),
  marks: z.array(z.object({ line: z.int(), column: z.int().optional(), text: z.string() })),
});
export type ExplanationView = z.infer<typeof explanationView>;

const caseView = explanationView.extend({
  ...testData.shape,
  actual: z.string().nullable(),
  stdout: z.string(),
  stderr: z.string(),
  verdict,
  ...usage,
});
export type CaseView = z.infer<typeof caseView>;

export const newSubmission = z.object({ problem: z.string(), language, source: z.string() });
export type NewSubmission = z.infer<typeof newSubmission>;

export const newRun = newSubmission.extend({
  inputs: z.array(z.string()).max(MAX_RUN_INPUTS).nullish(),
});
export type NewRun = z.infer<typeof newRun>;

export const runView = explanationView.extend({ verdict, cases: z.array(caseView) });
export type RunView = z.infer<typeof runView>;

export const submissionSummary = z.object({
  id: z.int(),
  problem: z.string(),
  language,
  createdAt: z.iso.datetime(),
  status: z.enum(['queued', 'running', 'done']),
  verdict: verdict.nullable(),
  cpuMs: z.int().nullable().describe('Of the slowest test'),
  memoryKb: z.int().nullable(),
});
export type SubmissionSummary = z.infer<typeof submissionSummary>;

export const submissionView = submissionSummary.extend({
  ...explanationView.shape,
  testCount: z.int(),
  tests: z.array(z.object({ name: z.string(), verdict, ...usage })),
  samples: z.array(caseView),
});
export type SubmissionView = z.infer<typeof submissionView>;

const testName = z
  .string()
  .trim()
  .max(80)
  .regex(/^\P{Cc}*$/u);

export const testSummary = z.object({
  id: z.string(),
  name: z.string(),
  sample: z.boolean(),
  inputBytes: z.int(),
});
export type TestSummary = z.infer<typeof testSummary>;

export const testDetail = testSummary.extend(testData.shape);
export type TestDetail = z.infer<typeof testDetail>;

export const testPreview = testData.extend({
  sameAs: testSummary.pick({ id: true, name: true }).nullable(),
});
export type TestPreview = z.infer<typeof testPreview>;

export const newTest = z.object({
  input: z.string(),
  expected: z.string().nullish(),
  name: testName.nullish(),
  sample: z.boolean().nullish(),
});
export type NewTest = z.infer<typeof newTest>;

export const testChange = newTest.omit({ expected: true }).partial();
export type TestChange = z.infer<typeof testChange>;

export const counterexampleView = explanationView.extend({
  found: z.boolean(),
  input: z.string().nullable().describe('Whole, however large. These four are null unless found'),
  expected: z.string().nullable(),
  actual: z.string().nullable().describe('Null after a crash, too'),
  verdict: verdict.nullable(),
  stdout: z.string(),
  stderr: z.string(),
  hint: z.string().nullable().describe('A sentence that names the mistake'),
  isMinimal: z.boolean().describe('No single shrinking step still fails'),
  tried: z
    .object({ inputs: z.int(), largestCells: z.int() })
    .nullable()
    .describe('Null if there was no search'),
});
export type CounterexampleView = z.infer<typeof counterexampleView>;

export const stressTestView = counterexampleView.extend({
  suggested: z.boolean().describe('It breaks an accepted solution, so the admins were given it'),
});
export type StressTestView = z.infer<typeof stressTestView>;

export const suggestedTest = z.object({
  id: z.int(),
  input: z.string().describe('Cut at 64 KB'),
  inputBytes: z.int(),
  username: z.string().nullable(),
  createdAt: z.iso.datetime(),
});
export type SuggestedTest = z.infer<typeof suggestedTest>;

export const runInputs = z.object({
  inputs: z
    .array(z.string())
    .max(MAX_RUN_INPUTS)
    .nullable()
    .describe('Null stands for the samples'),
});
export const runInputsToSave = runInputs.extend({ account: draftToSave.shape.account });

export const newTrace = z.object({ input: z.string() });

export const editorialView = z.object({
  editorial: z.string().describe('Markdown with maths'),
  solutions: z.array(z.object({ name: z.string(), language, source: z.string() })),
});
export type EditorialView = z.infer<typeof editorialView>;

export const timingView = z.object({
  tests: z.array(
    z.object({
      name: z.string(),
      inputBytes: z.int(),
      cpuMs: z.int(),
      correctCpuMs: z.int().nullable().describe('Of a correct solution in the same language'),
    }),
  ),
});
export type TimingView = z.infer<typeof timingView>;
