import clsx from 'clsx';
import { History } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { detailOf } from '@/app/_client/api';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { EmptyState, Notice, Waiting } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import type { LanguageId } from '@/judge/contract/language';
import type { Draft, DraftVersion } from '@/lib/schemas';
import type { DraftStore } from '../saving/draft-store';
import { compareLines, type LineRun } from './compare-lines';

const CONTEXT_PX = 48;

interface SideProps {
  label: string;
  runs: LineRun[];
  side: 'before' | 'after';
}

function Side({ label, runs, side }: SideProps): ReactNode {
  const code = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const firstDifference = code.current?.querySelector('mark')?.offsetTop ?? 0;
    code.current?.scrollTo({ top: firstDifference - CONTEXT_PX });
  }, [runs]);
  return (
    <figure aria-label={label} className="flex min-w-0 flex-col gap-1">
      <figcaption className="caption">{label}</figcaption>
      <pre
        ref={code}
        tabIndex={0}
        className="relative max-h-[min(20rem,28dvh)] grow overflow-auto rounded-lg bg-sunken py-2 font-mono text-[13px] leading-5 wrap-anywhere whitespace-pre-wrap *:block *:border-l-2 *:px-2.5 sm:max-h-80"
      >
        {runs.map((run, index) => {
          if (run.side === 'both')
            return (
              <span key={index} className="border-transparent">
                {run.text}
              </span>
            );
          return (
            run.side === side && (
              <mark key={index} className="border-accent bg-accent/15 text-ink">
                {run.text}
              </mark>
            )
          );
        })}
      </pre>
    </figure>
  );
}

function Comparison({ current, version }: { current: string; version: string }): ReactNode {
  const t = useTranslations('versions');
  const runs = useMemo(() => compareLines(current, version), [current, version]);
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Side label={t('chosen')} runs={runs} side="after" />
      <Side label={t('current')} runs={runs} side="before" />
    </div>
  );
}

interface HistoryDialogProps {
  drafts: DraftStore;
  language: LanguageId;
  languageName: string;
  onRestore: (version: Draft) => void;
  onClose: () => void;
}

/** A draft's other versions, each beside the code in the editor. It opens on a conflict, if any. */
export function HistoryDialog({
  drafts,
  language,
  languageName,
  onRestore,
  onClose,
}: HistoryDialogProps): ReactNode {
  const t = useTranslations();
  const [listing, setListing] = useState<{ versions: DraftVersion[]; error?: unknown }>();
  const [picked, pick] = useState<DraftVersion>();
  useEffect(() => void drafts.history.list(language).then(setListing), [drafts, language]);

  const current = drafts.sourceOf(language);
  const versions = (listing?.versions ?? []).filter(
    ({ source, reason }) => source !== current || reason === 'conflict',
  );
  const conflicts = versions.filter(({ reason }) => reason === 'conflict');
  const chosen = picked ?? conflicts.at(0) ?? versions.at(0);

  function choose(version: DraftVersion | null): void {
    drafts.settle(conflicts);
    if (version) onRestore(version);
    else onClose();
  }

  return (
    <Dialog
      wide
      title={t('versions.title', { language: languageName })}
      description={t('versions.lead')}
      onClose={onClose}
    >
      {!listing && <Waiting>{t('common.loading')}</Waiting>}
      {listing?.error !== undefined && <Notice tone="bad">{detailOf(listing.error)}</Notice>}
      {listing && !listing.error && !chosen && (
        <EmptyState icon={History}>{t('versions.empty')}</EmptyState>
      )}
      {chosen && (
        <div className="space-y-3">
          <div className="card max-h-30 overflow-y-auto p-1">
            {versions.map((version) => (
              <button
                key={version.source}
                type="button"
                aria-pressed={version === chosen}
                onClick={() => pick(version)}
                className="flex min-h-8 w-full flex-wrap items-center justify-between gap-x-3 rounded-lg px-2 text-left text-sm hover:bg-sunken aria-pressed:bg-sunken aria-pressed:font-medium"
              >
                <span className={clsx(version.reason === 'conflict' && 'text-bad')}>
                  {t(`versions.reasons.${version.reason}`)}
                </span>
                <span className="text-xs text-muted">
                  <LocalTime iso={version.keptAt} />
                </span>
              </button>
            ))}
          </div>
          <Comparison current={current} version={chosen.source} />
          <div className="flex flex-wrap justify-end gap-2">
            <Button onClick={() => choose(null)}>{t('versions.keep')}</Button>
            <Button variant="primary" onClick={() => choose(chosen)}>
              {t('versions.restore')}
            </Button>
          </div>
        </div>
      )}
    </Dialog>
  );
}
