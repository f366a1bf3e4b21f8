import type { Endpoints } from '../endpoint';
import { MAX_TEST_MB } from '../limits';
import * as schemas from '../schemas';

/** A test of the largest size still fits once it is escaped as JSON. */
const TEST_BODY_KB = MAX_TEST_MB * 1.5 * 1024;

export const TESTS = {
  listSuggestions: {
    method: 'GET',
    path: '/problems/{slug}/suggestions',
    access: 'admin',
    summary: 'List inputs that break accepted solutions',
    query: schemas.pageQuery,
    reply: schemas.listOf(schemas.suggestedTest),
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
    query: schemas.pageQuery,
    reply: schemas.listOf(schemas.testSummary),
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
} as const satisfies Endpoints;
