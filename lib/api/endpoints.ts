import { z } from 'zod';
import { traceSchema } from '@/judge/contract/trace';
import { MAX_TEST_MB } from './limits';
import * as schemas from './schemas';

export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Under `/api/v1`. */
  path: string;
  access: 'anyone' | 'user' | 'admin';
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  maxBodyKb?: number;
  status?: 201 | 204;
  reply?: z.ZodType;
  /** The reply is a stream of server-sent events. */
  streams?: true;
}

const { listOf, pageQuery, waitQuery, credentials } = schemas;

/** A test of the largest size still fits once it is escaped as JSON. */
const TEST_BODY_KB = MAX_TEST_MB * 1.5 * 1024;

/** Every route, with who may call it. Handlers, the OpenAPI document and the access test read this. */
export const ENDPOINTS = {
  health: {
    method: 'GET',
    path: '/health',
    access: 'anyone',
    summary: 'Whether the judge is ready',
    reply: schemas.health,
  },
  openApi: {
    method: 'GET',
    path: '/openapi.json',
    access: 'anyone',
    summary: 'This document',
    reply: z.looseObject({}),
  },

  createAccount: {
    method: 'POST',
    path: '/accounts',
    access: 'anyone',
    summary: 'Create an account and a token for it',
    body: credentials,
    status: 201,
    reply: schemas.token,
  },
  createToken: {
    method: 'POST',
    path: '/tokens',
    access: 'anyone',
    summary: 'Create a token',
    body: credentials,
    status: 201,
    reply: schemas.token,
  },
  signUp: {
    method: 'POST',
    path: '/session/new-account',
    access: 'anyone',
    summary: 'Create an account and sign a browser in',
    body: credentials,
    status: 204,
  },
  setUp: {
    method: 'POST',
    path: '/session/first-admin',
    access: 'anyone',
    summary: 'Use the set-up link, and sign a browser in',
    body: schemas.setup,
    status: 204,
  },
  signIn: {
    method: 'POST',
    path: '/session',
    access: 'anyone',
    summary: 'Sign a browser in',
    body: credentials,
    status: 204,
  },
  signOut: {
    method: 'DELETE',
    path: '/session',
    access: 'anyone',
    summary: 'Sign a browser out',
    status: 204,
  },

  listProblems: {
    method: 'GET',
    path: '/problems',
    access: 'anyone',
    summary: 'List the problems',
    query: pageQuery,
    reply: listOf(schemas.problemSummary),
  },
  readProblem: {
    method: 'GET',
    path: '/problems/{slug}',
    access: 'anyone',
    summary: 'Read a problem',
    reply: schemas.problemDetail,
  },
  listDrafts: {
    method: 'GET',
    path: '/problems/{slug}/drafts',
    access: 'user',
    summary: 'List my drafts',
    query: pageQuery,
    reply: listOf(schemas.draft),
  },
  saveDraft: {
    method: 'PUT',
    path: '/problems/{slug}/drafts',
    access: 'user',
    summary: 'Save my draft in one language',
    body: schemas.draftToSave,
    status: 204,
  },

  leaderboard: {
    method: 'GET',
    path: '/leaderboard',
    access: 'anyone',
    summary: 'Read the leaderboard',
    query: pageQuery,
    reply: listOf(schemas.leaderboardRow),
  },
  watchLeaderboard: {
    method: 'GET',
    path: '/leaderboard/events',
    access: 'anyone',
    summary: 'An event now, and whenever the leaderboard changes',
    streams: true,
  },

  run: {
    method: 'POST',
    path: '/runs',
    access: 'user',
    summary: 'Run code on the samples or on given inputs',
    body: schemas.newRun,
    maxBodyKb: 8192,
    reply: schemas.runView,
  },
  submit: {
    method: 'POST',
    path: '/submissions',
    access: 'user',
    summary: 'Submit code',
    query: waitQuery,
    body: schemas.newSubmission,
    status: 201,
    reply: schemas.submissionView,
  },
  listSubmissions: {
    method: 'GET',
    path: '/submissions',
    access: 'user',
    summary: 'List my submissions, newest first',
    query: pageQuery.extend({ problem: z.string().optional() }),
    reply: listOf(schemas.submissionSummary),
  },
  readSubmission: {
    method: 'GET',
    path: '/submissions/{id}',
    access: 'user',
    summary: 'Read a submission (its owner or an admin)',
    query: waitQuery,
    reply: schemas.submissionView,
  },
  readSource: {
    method: 'GET',
    path: '/submissions/{id}/source',
    access: 'user',
    summary: "Read a submission's code (its owner or an admin)",
    reply: schemas.draft,
  },
  watchSubmission: {
    method: 'GET',
    path: '/submissions/{id}/events',
    access: 'user',
    summary: 'The submission now, then after each change, until it is done',
    streams: true,
  },

  readCounterexample: {
    method: 'GET',
    path: '/submissions/{id}/counterexample',
    access: 'user',
    summary: 'Wait for the smallest input on which a submission fails',
    reply: schemas.counterexampleView,
  },
  readTiming: {
    method: 'GET',
    path: '/submissions/{id}/timing',
    access: 'user',
    summary: "An accepted submission's times beside a correct solution's",
    reply: schemas.timingView,
  },
  stressTest: {
    method: 'POST',
    path: '/stress-tests',
    access: 'user',
    summary: 'Search for an input on which any code fails',
    body: schemas.newSubmission,
    reply: schemas.stressTestView,
  },
  readRunInputs: {
    method: 'GET',
    path: '/problems/{slug}/run-inputs',
    access: 'user',
    summary: 'Read the inputs that I keep for runs',
    reply: schemas.runInputs,
  },
  saveRunInputs: {
    method: 'PUT',
    path: '/problems/{slug}/run-inputs',
    access: 'user',
    summary: 'Keep inputs for runs',
    body: schemas.runInputsToSave,
    maxBodyKb: 8192,
    status: 204,
  },
  traceSample: {
    method: 'GET',
    path: '/problems/{slug}/samples/{number}/trace',
    access: 'anyone',
    summary: 'How the answer to a sample comes about; they count from 1',
    reply: traceSchema,
  },
  trace: {
    method: 'POST',
    path: '/problems/{slug}/traces',
    access: 'user',
    summary: 'How the answer to an input comes about',
    body: schemas.newTrace,
    reply: traceSchema,
  },
  readEditorial: {
    method: 'GET',
    path: '/problems/{slug}/editorial',
    access: 'user',
    summary: 'Read the editorial, once it is solved or opened',
    reply: schemas.editorialView,
  },
  openEditorial: {
    method: 'POST',
    path: '/problems/{slug}/editorial',
    access: 'user',
    summary: 'Open the editorial before solving; this is recorded',
    reply: schemas.editorialView,
  },
  listSuggestions: {
    method: 'GET',
    path: '/problems/{slug}/suggestions',
    access: 'admin',
    summary: 'List inputs that break accepted solutions',
    query: pageQuery,
    reply: listOf(schemas.suggestedTest),
  },
  acceptSuggestion: {
    method: 'POST',
    path: '/problems/{slug}/suggestions/{id}',
    access: 'admin',
    summary: 'Make a suggestion a test',
    status: 201,
    reply: schemas.testDetail,
  },
  dismissSuggestion: {
    method: 'DELETE',
    path: '/problems/{slug}/suggestions/{id}',
    access: 'admin',
    summary: 'Dismiss a suggestion',
    status: 204,
  },
  listTests: {
    method: 'GET',
    path: '/problems/{slug}/tests',
    access: 'admin',
    summary: 'List the tests in judging order',
    query: pageQuery,
    reply: listOf(schemas.testSummary),
  },
  addTest: {
    method: 'POST',
    path: '/problems/{slug}/tests',
    access: 'admin',
    summary: 'Add a test; the reference gives its answer',
    body: schemas.newTest,
    maxBodyKb: TEST_BODY_KB,
    status: 201,
    reply: schemas.testDetail,
  },
  previewTest: {
    method: 'POST',
    path: '/problems/{slug}/tests/preview',
    access: 'admin',
    summary: 'Validate and answer an input without saving it',
    body: schemas.newTest.pick({ input: true }),
    maxBodyKb: TEST_BODY_KB,
    reply: schemas.testPreview,
  },
  readTest: {
    method: 'GET',
    path: '/problems/{slug}/tests/{id}',
    access: 'admin',
    summary: 'Read a test',
    reply: schemas.testDetail,
  },
  updateTest: {
    method: 'PATCH',
    path: '/problems/{slug}/tests/{id}',
    access: 'admin',
    summary: 'Change a test',
    body: schemas.testChange,
    maxBodyKb: TEST_BODY_KB,
    reply: schemas.testDetail,
  },
  deleteTest: {
    method: 'DELETE',
    path: '/problems/{slug}/tests/{id}',
    access: 'admin',
    summary: 'Delete a test',
    status: 204,
  },
} as const satisfies Record<string, Endpoint>;
