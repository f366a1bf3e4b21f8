import type { LanguageId, LanguageStatus } from '@/judge/contract/language';
import { type Job, languagesOf } from '@/judge/jobs';
import { Refusal } from '../base/refusal';
import type { Scheduler } from './scheduler';

export interface Availability {
  scheduler: Pick<Scheduler, 'offers'>;
  languages: { id: LanguageId; name: string }[];
}

/** The best that any worker offers for a language; undefined before a worker has joined. */
export function languageStatus(
  { scheduler }: Availability,
  id: LanguageId,
): LanguageStatus | undefined {
  const statuses = scheduler.offers
    .flatMap(({ languages }) => languages)
    .filter((status) => status.id === id);
  return statuses.find(({ available }) => available) ?? statuses.at(0);
}

/** With no worker yet, a submission in any known language is taken and waits for one. */
export function requireLanguage(
  services: Availability,
  id: LanguageId,
  whose: 'chosen' | 'problem' = 'chosen',
): void {
  const language = services.languages.find((known) => known.id === id);
  if (!language || languageStatus(services, id)?.available === false) {
    throw new Refusal(422, 'languageUnavailable', {
      params: { language: language?.name ?? id, whose },
    });
  }
}

/** For work that someone waits on, which must not sit in the queue for ever. */
export function requireWorker(services: Availability, job: Job): void {
  const chosen = 'program' in job ? job.program.language : undefined;
  for (const id of languagesOf(job))
    requireLanguage(services, id, id === chosen ? 'chosen' : 'problem');
  if (services.scheduler.offers.length === 0)
    throw new Refusal(503, 'noWorker', { retryAfterSeconds: 5 });
}
