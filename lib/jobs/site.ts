import type { Logger } from 'pino';
import type { Events } from '../base/events';
import type { Database } from '../db/database';

/** What the queue needs of the site around it. */
export interface Site {
  db: Database;
  events: Events;
  log: Logger;
}
