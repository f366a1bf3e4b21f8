'use client';

import { Check, CircleCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { useFetched } from '@/app/_client/use-fetched';
import { Button } from '@/app/_components/button';
import { EmptyState, Notice } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import { Section } from '@/app/_components/page';
import { CasePicture } from '@/app/_components/pictures/case-picture';
import { PreferredViewToggle } from '@/app/_components/pictures/view-toggle';
import type { InputReport, ProblemDetail } from '@/lib/schemas';

/** The later ones come up as these are closed. */
const SHOWN_AT_ONCE = 10;

function ReportDetails({
  report,
  problem,
}: {
  report: InputReport;
  problem: ProblemDetail;
}): ReactNode {
  const t = useTranslations('admin.questions');
  const { input, username, comment, disagreement, createdAt, isOutdated } = report;
  const answers = [
    { label: t('reference'), text: disagreement?.expected },
    { label: disagreement?.solution ?? '', text: disagreement?.actual },
  ].flatMap(({ label, text }) => (typeof text === 'string' ? [{ label, text }] : []));
  return (
    <>
      <div className="flex items-start justify-between gap-2">
        <div className="min-w-0">
          <h3 className="font-medium wrap-anywhere">
            {disagreement
              ? t('disagrees', { name: disagreement.solution, verdict: disagreement.verdict })
              : t('reportedBy', { name: username ?? '' })}
          </h3>
          <p className="text-sm text-muted">
            <LocalTime iso={createdAt} />
            {isOutdated && ` · ${t('outdated')}`}
          </p>
        </div>
        <PreferredViewToggle />
      </div>
      {disagreement && <p className="text-sm text-muted">{t('disagreementAdvice')}</p>}
      {comment && (
        <blockquote className="border-l-2 pl-3 text-sm wrap-anywhere whitespace-pre-wrap">
          {comment}
        </blockquote>
      )}
      <CasePicture rules={problem.rules} input={input} answers={answers} isWrong />
    </>
  );
}

/** Inputs that learners call impossible, or on which the correct solutions disagree. */
export function Reports({ problem }: { problem: ProblemDetail }): ReactNode {
  const t = useTranslations('admin.questions');
  const api = useApi();
  const closing = useAction();
  const [closed, setClosed] = useState<number[]>([]);
  const { slug } = problem;
  const list = useFetched(
    'GET /problems/{slug}/reports',
    { params: { slug }, query: { limit: SHOWN_AT_ONCE } },
    { revision: closed },
  );
  const open = list.reply?.items.filter(({ id }) => !closed.includes(id));
  const error = closing.error ?? list.error;

  function close(id: number): void {
    closing.perform(async () => {
      await api('DELETE /problems/{slug}/reports/{id}', { params: { slug, id } });
      setClosed([...closed, id]);
    });
  }

  return (
    <Section title={t('reportsTitle')} lead={t('reportsLead')}>
      {error && <Notice tone="bad">{error}</Notice>}
      {open?.length === 0 && (
        <div className="card">
          <EmptyState icon={CircleCheck}>{t('noReports')}</EmptyState>
        </div>
      )}
      <ul aria-label={t('reportsTitle')} className="space-y-3">
        {open?.map((report) => (
          <li key={report.id} className="card @container space-y-3 p-4">
            <ReportDetails report={report} problem={problem} />
            <Button icon={Check} disabled={closing.pending} onClick={() => close(report.id)}>
              {t('close')}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
