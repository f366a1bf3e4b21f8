import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const TASKS = {
  listTasks: {
    method: 'GET',
    path: '/tasks',
    access: 'writeProblems',
    summary: 'List the tasks of the last week, newest first',
    query: schemas.pageQuery,
    reply: schemas.listOf(schemas.task),
  },
  watchOwnTasks: {
    method: 'GET',
    path: '/tasks/events',
    access: 'writeProblems',
    summary: 'One’s own tasks that are not dismissed, now and at each change',
    events: schemas.listOf(schemas.task),
  },
  readTask: {
    method: 'GET',
    path: '/tasks/{id}',
    access: 'writeProblems',
    summary: 'Read a task, with its result',
    reply: schemas.taskDetail,
  },
  watchTask: {
    method: 'GET',
    path: '/tasks/{id}/events',
    access: 'writeProblems',
    summary: 'A task now and at each change, until it has ended',
    events: schemas.taskDetail,
  },
  cancelTask: {
    method: 'POST',
    path: '/tasks/{id}/cancel',
    access: 'writeProblems',
    summary: 'Stop a task; nothing of it is stored',
    reply: schemas.task,
  },
  dismissTask: {
    method: 'POST',
    path: '/tasks/{id}/dismiss',
    access: 'writeProblems',
    summary: 'Take a task that has ended off its owner’s pages',
    status: 204,
    changesNothing: true,
  },
} as const satisfies Endpoints;
