'use client';

import sum from 'lodash/sum.js';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useEventStream } from '@/app/_client/use-event-stream';
import {
  formatTimeLeft,
  setServerClock,
  useIsClockSteady,
  useServerTime,
} from '@/app/_components/exams/server-clock';
import { LostConnection } from '@/app/_components/lost-connection';
import { STALLED_MINUTES } from '@/lib/base/limits';
import type { Examinee, LiveExam } from '@/lib/schemas';
import { DraftsDialog } from './drafts-dialog';
import { ExamButtons } from './exam-buttons';
import { ExamineeTable } from './examinee-table';

const STATES = ['notStarted', 'started', 'stalled', 'submitted', 'outOfTime'] as const;

interface LiveViewProps {
  setId: number;
  drawn: LiveExam;
  mayChange: boolean;
  languageNames: Record<string, string>;
}

export function LiveView({ setId, drawn, mayChange, languageNames }: LiveViewProps): ReactNode {
  const t = useTranslations('admin.exam');
  const router = useRouter();
  const [heard, setHeard] = useState<LiveExam>();
  const [filter, setFilter] = useState<Examinee['state'] | null>(null);
  const [reading, setReading] = useState<string | null>(null);
  const isLost = useEventStream(
    'GET /sets/{id}/live/events',
    useIsClockSteady(true) ? { params: { id: setId } } : null,
    (event) => {
      setServerClock(event.now);
      setHeard(event);
    },
    () => router.refresh(),
  );
  const exam = heard && heard.now >= drawn.now ? heard : drawn;
  const now = useServerTime(exam.now);
  const { phase, counts, examinees } = exam;
  const left = formatTimeLeft(Date.parse(phase === 'scheduled' ? exam.opensAt : exam.endsAt) - now);
  const unlisted = sum(Object.values(counts)) - examinees.length;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-lg font-bold tabular-nums">{t(`phases.${phase}`, { left })}</p>
        {mayChange && <ExamButtons setId={setId} exam={exam} />}
      </div>
      <div role="group" aria-label={t('filter')} className="grid grid-cols-3 gap-2 sm:grid-cols-5">
        {STATES.map((state) => (
          <button
            key={state}
            type="button"
            aria-pressed={filter === state}
            onClick={() => setFilter(filter === state ? null : state)}
            className="card px-3 py-2 text-left text-sm text-muted hover:bg-sunken aria-pressed:border-accent"
          >
            <span className="block text-2xl font-bold text-ink tabular-nums">{counts[state]}</span>{' '}
            {t(`states.${state}`)}
          </button>
        ))}
      </div>
      <ExamineeTable
        problems={exam.problems}
        examinees={examinees.filter(({ state }) => filter === null || state === filter)}
        now={now}
        onRead={setReading}
      />
      <p className="text-xs text-muted">
        {t('legend', { minutes: STALLED_MINUTES })} {unlisted > 0 && t('unlisted', { unlisted })}
      </p>
      {reading !== null && (
        <DraftsDialog
          setId={setId}
          username={reading}
          languageNames={languageNames}
          onClose={() => setReading(null)}
        />
      )}
      {isLost && <LostConnection />}
    </>
  );
}
