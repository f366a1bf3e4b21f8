import { z } from 'zod';
import { replaySchema } from '@/judge/contract/replay';
import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const READING = {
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
  listProblems: {
    method: 'GET',
    path: '/problems',
    access: 'anyone',
    summary: 'List the problems, or search them',
    query: schemas.problemQuery,
    reply: schemas.problemList,
  },
  readProblem: {
    method: 'GET',
    path: '/problems/{slug}',
    access: 'anyone',
    summary: 'Read a problem',
    reply: schemas.problemDetail,
  },
  watchEditorialAccess: {
    method: 'GET',
    path: '/problems/{slug}/editorial/events',
    access: 'anyone',
    summary: 'Whether the editorial is open to whoever asks: now, and whenever that changes',
    events: schemas.editorialAccess,
  },
  watchWithheld: {
    method: 'GET',
    path: '/problems/{slug}/withheld/events',
    access: 'anyone',
    summary: 'The help that sets keep from whoever asks: now, and whenever that changes',
    events: schemas.withheldHelp,
  },
  traceSample: {
    method: 'GET',
    path: '/problems/{slug}/samples/{number}/trace',
    access: 'anyone',
    summary: 'How the answer to a sample comes about; they count from 1',
    reply: replaySchema,
  },
} as const satisfies Endpoints;
