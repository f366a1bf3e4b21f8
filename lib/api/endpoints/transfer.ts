import { z } from 'zod';
import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const TRANSFER = {
  uploadTests: {
    method: 'POST',
    path: '/problems/{slug}/tests/upload',
    access: 'admin',
    summary: 'Add all the tests in a zip, JSON, CSV or text file, or none',
    upload: z.object({}),
    status: 201,
    reply: schemas.addedTests,
    reportsProgress: true,
  },
  stageUpload: {
    method: 'POST',
    path: '/problems/{slug}/tests/batches/uploaded',
    access: 'admin',
    summary: 'Prepare the tests in a file as a batch, to look at before saving',
    upload: z.object({}),
    status: 201,
    reply: schemas.testBatch,
    reportsProgress: true,
    changesNothing: true,
  },
  downloadTests: {
    method: 'GET',
    path: '/problems/{slug}/tests/download',
    access: 'admin',
    summary: 'Download every test, as a zip that can be uploaded again',
    download: 'application/zip',
  },
  importProblem: {
    method: 'POST',
    path: '/problems/import',
    access: 'admin',
    summary: 'Make a draft from a zipped Kattis/ICPC package',
    upload: schemas.importForm,
    status: 201,
    reply: schemas.importedProblem,
    reportsProgress: true,
  },
  exportProblem: {
    method: 'GET',
    path: '/problems/{slug}/export',
    access: 'admin',
    summary: 'Download a problem as a Kattis/ICPC package',
    download: 'application/zip',
  },
} as const satisfies Endpoints;
