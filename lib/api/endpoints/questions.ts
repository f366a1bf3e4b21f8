import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const QUESTIONS = {
  listProperties: {
    method: 'GET',
    path: '/problems/{slug}/properties',
    access: 'editProblem',
    summary: 'List what every test has and the input spec does not state',
    reply: schemas.inferredProperties,
  },
  decideProperty: {
    method: 'POST',
    path: '/problems/{slug}/properties/decisions',
    access: 'editProblem',
    summary: 'Declare, keep or dismiss such a property',
    body: schemas.propertyDecision,
    status: 204,
  },
  reportInput: {
    method: 'POST',
    path: '/problems/{slug}/reports',
    access: 'user',
    summary: "Tell the problem's author that a counterexample is impossible",
    body: schemas.newInputReport,
    status: 204,
  },
  listReports: {
    method: 'GET',
    path: '/problems/{slug}/reports',
    access: 'editProblem',
    summary: 'List inputs that learners call impossible, or on which correct solutions disagree',
    query: schemas.pageQuery,
    reply: schemas.listOf(schemas.inputReport),
  },
  closeReport: {
    method: 'DELETE',
    path: '/problems/{slug}/reports/{id}',
    access: 'editProblem',
    summary: 'Close such a report',
    status: 204,
  },
} as const satisfies Endpoints;
