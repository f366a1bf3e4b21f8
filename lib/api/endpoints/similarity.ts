import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const SIMILARITY = {
  readSimilarity: {
    method: 'GET',
    path: '/sets/{id}/similarity',
    access: 'assistClass',
    summary: "Wait for a set's pairs of learners, ranked by the structure that their code shares",
    query: schemas.similarityQuery,
    reply: schemas.similarity,
  },
} as const satisfies Endpoints;
