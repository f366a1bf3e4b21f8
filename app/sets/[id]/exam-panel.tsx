'use client';

import { Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Countdown, CountdownNotices } from '@/app/_components/exams/countdown';
import { formatTimeLeft, useServerTime } from '@/app/_components/exams/server-clock';
import { useOwnExams } from '@/app/_components/exams/use-own-exams';
import { Notice } from '@/app/_components/feedback';
import type { OwnExam, OwnExams } from '@/lib/schemas';

/** The exam's end cuts a personal window short, which is said before the click. */
function Start({ exam, now }: { exam: OwnExam; now: number }): ReactNode {
  const t = useTranslations('exam');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const minutes = exam.minutes ?? 0;
  const leftMs = Date.parse(exam.endsAt) - now;
  if (leftMs <= 0) return <Notice tone="bad">{t('missed')}</Notice>;

  async function start(): Promise<void> {
    await api('POST /sets/{id}/start', { params: { id: exam.id } });
    router.refresh();
  }
  return (
    <>
      <p className="text-lg font-bold tabular-nums">
        {leftMs < minutes * 60_000
          ? t('willHaveLess', { minutes, left: formatTimeLeft(leftMs) })
          : t('willHave', { minutes })}
      </p>
      <p className="text-sm text-muted">{t('startHint')}</p>
      {error && <Notice tone="bad">{error}</Notice>}
      <Button variant="primary" icon={Play} busy={pending} onClick={() => perform(start)}>
        {t('start')}
      </Button>
    </>
  );
}

interface ExamPanelProps {
  setId: number;
  accountId: string;
  drawn: OwnExams;
}

/** For those who sit an exam, until it is released. */
export function ExamPanel({ setId, accountId, drawn }: ExamPanelProps): ReactNode {
  const t = useTranslations('exam');
  const following = useOwnExams(drawn, accountId);
  const now = useServerTime(following.now);
  const exam = following.exams.find(({ id }) => id === setId);
  if (!exam) return null;
  return (
    <section aria-label={t('label')} className="card space-y-3 p-4">
      {exam.startedAt === null ? (
        <Start exam={exam} now={now} />
      ) : (
        <>
          <p className="text-3xl">
            <Countdown exam={exam} now={now} />
          </p>
          <CountdownNotices exam={exam} now={now} />
          {now < Date.parse(exam.endsAt) && <p className="text-sm text-muted">{t('hint')}</p>}
        </>
      )}
    </section>
  );
}
