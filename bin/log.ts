import { destination, type Logger, pino } from 'pino';

/** One JSON object a line, on standard error. */
export function createLog(): Logger {
  return pino({ base: null }, destination({ dest: process.stderr.fd, sync: true }));
}
