import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Pickable } from './pickable';
import { lastPrint } from './reading/last-write';
import type { RecordedRun } from './reading/recorded-run';
import type { Travel } from './use-travel';

const SHOWN_CHARACTERS = 1000;

/** The end of the output so far, in the pieces in which it was printed. */
export function Output({ run, travel }: { run: RecordedRun; travel: Travel }): ReactNode {
  const t = useTranslations('stepper');
  const box = useRef<HTMLPreElement>(null);
  const { step } = travel.position;
  const ends = useMemo(() => [...new Set(run.steps.map(({ printed }) => printed))], [run]);
  const [before, printed] = [step - 1, step].map((each) => run.steps[each]?.printed ?? 0);
  const from = Math.max(0, printed - SHOWN_CHARACTERS);
  const starts = [from, ...ends.filter((end) => end > from && end < printed)];
  useEffect(() => void box.current?.scrollTo({ top: box.current.scrollHeight }), [printed]);

  const pick = ([offset = printed - 1]: number[]) => {
    if (printed > 0) travel.toOrigin(lastPrint(run, offset), t('output'));
  };
  return (
    <section aria-label={t('output')} className="space-y-1">
      <h3 className="caption">{t('output')}</h3>
      <Pickable name={t('output')} onPick={pick} describe={(part) => part.textContent}>
        <pre
          ref={box}
          tabIndex={0}
          className="max-h-40 min-h-9 overflow-auto rounded-lg bg-sunken px-3 py-2 font-mono text-[13px] leading-5 wrap-anywhere whitespace-pre-wrap"
        >
          {from > 0 && '…'}
          {starts.map((start, index) => (
            <span
              key={start}
              data-part={start}
              className={
                start >= before
                  ? 'bg-cut/25 font-bold underline decoration-cut decoration-2'
                  : undefined
              }
            >
              {run.recording.output.slice(start, starts.at(index + 1) ?? printed).toWellFormed()}
            </span>
          ))}
        </pre>
      </Pickable>
    </section>
  );
}
