import { setTimeout as sleep } from 'node:timers/promises';
import type { LanguageStatus } from '@/judge/contract/language';
import type { Queries } from '../db/database';
import type { Locale } from '../i18n/locale';
import { TRANSLATORS } from '../i18n/translate';
import { recogniseFault } from '../jobs/fault-reasons';
import type { HealthDetails } from '../schemas';
import type { Services } from '../services';
import type { JudgementDetails } from '../submissions/judgements';
import { presentExplanation } from '../submissions/present';
import { readDisks } from './disks';

const ERRORS_SHOWN = 30;
const REFRESH_MS = 5000;

export async function readQueue(db: Queries): Promise<HealthDetails['queue']> {
  const groups = await db.job.groupBy({
    by: ['kind'],
    _count: { _all: true, leasedBy: true },
    orderBy: { _min: { priority: 'asc' } },
  });
  const waiting = await db.job.groupBy({
    by: ['kind'],
    where: { leasedBy: null },
    _min: { createdAt: true },
  });
  return groups.map(({ kind, _count: { _all: all, leasedBy: running } }) => {
    const oldest = waiting.find((group) => group.kind === kind)?._min.createdAt;
    const oldestWaitMs = oldest ? Math.max(0, Date.now() - oldest.getTime()) : null;
    return { kind, waiting: all - running, running, oldestWaitMs };
  });
}

function wordFault(reason: string, locale: Locale): string {
  const fault = recogniseFault(reason);
  return fault ? TRANSLATORS[locale](`admin.people.health.faults.${fault.key}`, fault) : reason;
}

/** Attempts that failed, which a retry may have mended, and verdicts of IE, newest first. */
async function readErrors(db: Queries, locale: Locale): Promise<HealthDetails['errors']> {
  const latest = { orderBy: { createdAt: 'desc' }, take: ERRORS_SHOWN } as const;
  const faults = await db.judgeFault.findMany(latest);
  const verdicts = await db.judgement.findMany({ where: { verdict: 'IE' }, ...latest });
  return [
    ...verdicts.map(({ createdAt, submissionId, details }) => {
      const { explanation } = JSON.parse(details) as JudgementDetails;
      const reason = presentExplanation(explanation, locale).message ?? '';
      return { createdAt, submission: submissionId, fault: null, reason };
    }),
    ...faults.map(({ createdAt, submissionId, kind, attempt, reason }) => ({
      createdAt,
      submission: submissionId,
      fault: { kind, attempt },
      reason: wordFault(reason, locale),
    })),
  ]
    .sort((one, other) => other.createdAt.getTime() - one.createdAt.getTime())
    .slice(0, ERRORS_SHOWN)
    .map((error) => ({ ...error, createdAt: error.createdAt.toISOString() }));
}

function wordStatus(status: LanguageStatus, locale: Locale): LanguageStatus {
  if (status.available) return status;
  const { cause, command = '' } = status;
  const t = TRANSLATORS[locale];
  return {
    ...status,
    reason: t(`judge.absence.${cause}`),
    fix: t(`judge.remedy.${cause}`, { command }),
  };
}

export async function readHealthDetails(
  { db, scheduler, settings }: Services,
  locale: Locale,
): Promise<HealthDetails> {
  // With no worker, `offers` still has what the last one offered.
  const offers = scheduler.workerCount > 0 ? scheduler.offers : [];
  return {
    queue: await db.$transaction(readQueue),
    workers: offers.map(({ sandbox, slots, languages }) => ({
      sandbox,
      slots,
      languages: languages.map((status) => wordStatus(status, locale)),
    })),
    disks: await readDisks(settings),
    errors: await readErrors(db, locale),
  };
}

/** By the clock: a queue that is stuck sends no event, and its wait still grows. */
export async function* watchHealthDetails(
  services: Services,
  locale: Locale,
  signal: AbortSignal,
): AsyncGenerator<HealthDetails> {
  while (!signal.aborted) {
    yield await readHealthDetails(services, locale);
    await sleep(REFRESH_MS, null, { signal }).catch(() => {});
  }
}
