import * as schemas from '../../schemas';
import type { Endpoints } from '../endpoint';

export const HEALTH = {
  readHealthDetails: {
    method: 'GET',
    path: '/health/details',
    access: 'administer',
    summary: 'The queue, the workers, the disks and recent judge errors',
    reply: schemas.healthDetails,
  },
  watchHealth: {
    method: 'GET',
    path: '/health/events',
    access: 'administer',
    summary: 'The same now, then every few seconds',
    events: schemas.healthDetails,
  },
} as const satisfies Endpoints;
