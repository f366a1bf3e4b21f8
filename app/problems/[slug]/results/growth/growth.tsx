import { ChartSpline, CornerDownRight } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { detailOf } from '@/app/_client/api';
import type { Fetched } from '@/app/_client/use-fetched';
import { type Step, useProgressRequest } from '@/app/_client/use-progress-request';
import { Button } from '@/app/_components/button';
import { Notice, Waiting } from '@/app/_components/feedback';
import { ProgressBar } from '@/app/_components/progress-bar';
import { type Gauge, GROWTH_STAGES } from '@/judge/contract/growth';
import type { SourceMark } from '@/judge/contract/verdict';
import type { GrowthView } from '@/lib/schemas';
import type { GoTo } from '../explanation';
import { GrowthNumbers } from './numbers';
import { GrowthPlot } from './plot';

function Progress({ step }: { step: Step | null }): ReactNode {
  const t = useTranslations('growth');
  if (!step?.total) return <Waiting>{t(step ? 'queued' : 'measuring')}</Waiting>;
  const stage = GROWTH_STAGES[Math.min(step.done, GROWTH_STAGES.length - 1)];
  return <ProgressBar label={t(`stages.${stage}`)} done={step.done + 0.5} total={step.total} />;
}

function Findings({ growth, onGoTo }: { growth: GrowthView; onGoTo: GoTo }): ReactNode {
  const t = useTranslations('result');
  return (
    <>
      <p className="text-sm wrap-anywhere">{growth.message}</p>
      {growth.marks.map((mark) => (
        <Button key={mark.line} icon={CornerDownRight} onClick={() => onGoTo(mark)}>
          {t('goToLine', { line: mark.line })}
        </Button>
      ))}
      {growth.points.length > 1 && (
        <>
          <GrowthPlot {...growth} />
          <GrowthNumbers {...growth} />
        </>
      )}
    </>
  );
}

interface GrowthProps {
  submissionId: number;
  gauge: Gauge;
  /** Otherwise it is only offered. */
  startsAtOnce: boolean;
  onMarks: (marks: SourceMark[]) => void;
  onGoTo: GoTo;
}

/** The judge drops a measurement that nobody waits for, so ending the request cancels it. */
export function Growth({
  submissionId: id,
  gauge,
  startsAtOnce,
  onMarks,
  onGoTo,
}: GrowthProps): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { step, call } = useProgressRequest();
  const [state, setState] = useState<'offered' | 'asked' | 'cancelled' | 'failed'>(
    startsAtOnce ? 'asked' : 'offered',
  );
  const [{ reply, error }, setFetched] = useState<Fetched<GrowthView>>({});
  const ask = useEffectEvent((signal: AbortSignal) => {
    call('GET /submissions/{id}/growth', { params: { id } }, { signal }).then(
      (growth) => {
        setFetched({ reply: growth });
        if (growth.marks.length > 0) onMarks(growth.marks);
      },
      (failure: unknown) => {
        if (signal.aborted) return;
        setFetched({ error: detailOf(failure) });
        setState('failed');
      },
    );
  });
  useEffect(() => {
    if (state !== 'asked') return;
    const outdated = new AbortController();
    ask(outdated.signal);
    return () => outdated.abort();
  }, [state, locale]);

  const title = t('growth.title', { gauge });
  const isAsked = state === 'asked';
  const start = state === 'failed' ? t('common.retry') : t('growth.again');
  return (
    <section aria-label={title} className="card space-y-3 p-3">
      <header className="flex items-center justify-between gap-2">
        <h2 className="text-sm font-bold">{title}</h2>
        {/* One button for both, so that the focus stays on it. */}
        {!reply && (
          <Button
            icon={isAsked ? undefined : ChartSpline}
            onClick={() => setState(isAsked ? 'cancelled' : 'asked')}
          >
            {isAsked ? t('common.cancel') : start}
          </Button>
        )}
        <p aria-live="polite" className="sr-only">
          {reply && t('growth.arrived')}
        </p>
      </header>
      {state === 'cancelled' && <Notice tone="info">{t('growth.cancelled')}</Notice>}
      {state === 'failed' && <Notice tone="bad">{error}</Notice>}
      {reply ? <Findings growth={reply} onGoTo={onGoTo} /> : isAsked && <Progress step={step} />}
    </section>
  );
}
