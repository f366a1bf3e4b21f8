import { destination, pino } from 'pino';
import { LANGUAGES } from '@/judge/languages';
import { createAuth } from '@/lib/accounts/auth';
import { readOrCreateSecret } from '@/lib/accounts/secret';
import { Events } from '@/lib/events';
import { recoverJobs } from '@/lib/queue/job-rows';
import { createRememberedResults } from '@/lib/queue/remembered';
import { Scheduler } from '@/lib/queue/scheduler';
import { RateLimit } from '@/lib/rate-limit';
import type { Services } from '@/lib/services';
import type { Settings } from '@/lib/settings';
import { openDatabase } from '../environment';

const WRONG_PASSWORDS_PER_MINUTE = 10;
const WRONG_INVITATIONS_PER_MINUTE = 30;

export async function createServices(settings: Settings): Promise<Services> {
  const db = await openDatabase(settings);
  await recoverJobs(db);
  const events = new Events();
  const log = pino({ base: null }, destination({ dest: process.stderr.fd, sync: true }));
  return {
    settings,
    db,
    auth: createAuth(db, readOrCreateSecret(settings.dataDir)),
    events,
    scheduler: new Scheduler({ db, events, log }),
    remembered: createRememberedResults(),
    languages: LANGUAGES,
    limits: {
      judging: new RateLimit(settings.submissionsPerMinute, 'tooManySubmissions'),
      wrongPasswords: new RateLimit(WRONG_PASSWORDS_PER_MINUTE, 'tooManyGuesses'),
      wrongInvitations: new RateLimit(WRONG_INVITATIONS_PER_MINUTE, 'tooManyInvitationGuesses'),
    },
    log,
    startUp: { problemsLoaded: false, setupToken: null },
  };
}
