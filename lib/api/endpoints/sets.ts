import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const SETS = {
  listSets: {
    method: 'GET',
    path: '/sets',
    access: 'anyone',
    summary: 'List the problem sets that have opened, with the progress of whoever asks',
    query: schemas.pageQuery,
    reply: schemas.listOf(schemas.problemSet),
  },
  watchSets: {
    method: 'GET',
    path: '/sets/events',
    access: 'anyone',
    summary: 'A stamp now, and a new one when the sets or problems that one sees change',
    events: schemas.setsStamp,
  },
  readSet: {
    method: 'GET',
    path: '/sets/{id}',
    access: 'assistClass',
    summary: 'Read a problem set',
    reply: schemas.problemSet,
  },
  createSet: {
    method: 'POST',
    path: '/sets',
    access: 'manageSets',
    summary: 'Create a problem set',
    body: schemas.newSet,
    status: 201,
    reply: schemas.problemSet,
  },
  editSet: {
    method: 'PUT',
    path: '/sets/{id}',
    access: 'teachClass',
    summary: 'Replace a problem set',
    body: schemas.setEdit,
    reply: schemas.problemSet,
  },
  deleteSet: {
    method: 'DELETE',
    path: '/sets/{id}',
    access: 'teachClass',
    summary: 'Delete a set. Its problems and their submissions stay',
    status: 204,
  },
  readSetProgress: {
    method: 'GET',
    path: '/sets/{id}/progress',
    access: 'assistClass',
    summary: "A set's table of people by problems",
    query: schemas.peopleQuery,
    reply: schemas.setProgress,
  },
  watchSetProgress: {
    method: 'GET',
    path: '/sets/{id}/progress/events',
    access: 'assistClass',
    summary: 'An event now, and when that table may have changed, at most once a second',
    events: schemas.emptyEvent,
  },
  downloadSetProgress: {
    method: 'GET',
    path: '/sets/{id}/progress/csv',
    access: 'assistClass',
    summary: "A set's whole table as CSV",
    download: 'text/csv',
  },
} as const satisfies Endpoints;
