import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const DRAFTS = {
  listDrafts: {
    method: 'GET',
    path: '/problems/{slug}/drafts',
    access: 'user',
    summary: 'List my drafts',
    query: schemas.draftsQuery,
    reply: schemas.listOf(schemas.savedDraft),
  },
  saveDraft: {
    method: 'PUT',
    path: '/problems/{slug}/drafts',
    access: 'user',
    summary: 'Save my draft in one language',
    body: schemas.draftToSave,
    isTimed: true,
    status: 204,
  },
  listDraftVersions: {
    method: 'GET',
    path: '/problems/{slug}/drafts/history',
    access: 'user',
    summary: 'List the earlier versions of my draft in one language, newest first',
    query: schemas.draftHistoryQuery,
    reply: schemas.listOf(schemas.draftVersion),
  },
  keepDraftVersion: {
    method: 'POST',
    path: '/problems/{slug}/drafts/history',
    access: 'user',
    summary: 'Keep code in the history of my draft',
    body: schemas.draftVersionToKeep,
    status: 204,
  },
  readRunInputs: {
    method: 'GET',
    path: '/problems/{slug}/run-inputs',
    access: 'user',
    summary: 'Read the inputs that I keep for runs',
    query: schemas.ownerQuery,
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
} as const satisfies Endpoints;
