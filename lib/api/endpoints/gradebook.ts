import { WORKBOOK_TYPE } from '../../files/write-workbook';
import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const GRADEBOOK = {
  readGradebook: {
    method: 'GET',
    path: '/classes/{id}/gradebook',
    access: 'assistClass',
    summary: "A class's learners by name, each with a grade for every set and a weighted total",
    query: schemas.peopleQuery,
    reply: schemas.gradebook,
  },
  downloadGradebookCsv: {
    method: 'GET',
    path: '/classes/{id}/gradebook/csv',
    access: 'assistClass',
    summary: 'The whole gradebook as CSV',
    download: 'text/csv',
  },
  downloadGradebookWorkbook: {
    method: 'GET',
    path: '/classes/{id}/gradebook/xlsx',
    access: 'assistClass',
    summary: 'The whole gradebook as an Excel workbook',
    download: WORKBOOK_TYPE,
  },
  listGradeChanges: {
    method: 'GET',
    path: '/classes/{id}/gradebook/changes',
    access: 'assistClass',
    summary: 'The scores that rejudges changed and no teacher has dismissed, the oldest first',
    query: schemas.pageQuery,
    reply: schemas.listOf(schemas.gradeChange),
  },
  dismissGradeChanges: {
    method: 'POST',
    path: '/classes/{id}/gradebook/changes/dismiss',
    access: 'teachClass',
    summary: 'Take changes off that list. The new scores stay',
    body: schemas.gradeChangeIds,
    status: 204,
  },
  readOwnGrades: {
    method: 'GET',
    path: '/classes/{id}/grades',
    access: 'attendClass',
    summary: 'My grades in the sets that have opened, with the result of each problem',
    reply: schemas.gradeReport,
  },
  readLearnerGrades: {
    method: 'GET',
    path: '/classes/{id}/grades/{username}',
    access: 'assistClass',
    summary: "A learner's grades, with the result of each problem",
    reply: schemas.gradeReport,
  },
  overrideGrade: {
    method: 'PUT',
    path: '/sets/{id}/overrides/{username}',
    access: 'teachClass',
    summary: 'Give a learner a score in place of the computed one, or excuse them from the set',
    body: schemas.overrideEdit,
    reply: schemas.gradeOverride,
  },
  removeGradeOverride: {
    method: 'DELETE',
    path: '/sets/{id}/overrides/{username}',
    access: 'teachClass',
    summary: 'Go back to the computed score',
    query: schemas.overrideQuery,
    status: 204,
  },
} as const satisfies Endpoints;
