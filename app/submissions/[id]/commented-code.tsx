'use client';

import clsx from 'clsx';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import {
  Fragment,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useApi } from '@/app/_client/api';
import { useEventStream } from '@/app/_client/use-event-stream';
import { useKeptText } from '@/app/_components/comments/use-kept-text';
import { Notice } from '@/app/_components/feedback';
import { LostConnection } from '@/app/_components/lost-connection';
import { MAX_MARKED_NOTICES } from '@/lib/base/limits';
import { linesOf } from '@/lib/base/source-lines';
import type { Discussion, ThreadView } from '@/lib/schemas';
import { type Band, CodeLines } from './code-listing';
import { readLineRange, writeLineRange } from './line-range';
import { NewThread } from './new-thread';
import { Thread } from './thread';

/** What is on show leaves the count in the header. */
function useMarkedAsRead(threads: ThreadView[]): void {
  const api = useApi();
  const mark = useEffectEvent((shown: ThreadView[]) => {
    const unread = shown.flatMap(({ comments }) => comments).filter(({ isUnread }) => isUnread);
    if (unread.length === 0 || document.hidden) return;
    const comments = unread.slice(0, MAX_MARKED_NOTICES).map(({ id }) => id);
    // The stream's next event brings another try.
    api('POST /inbox/read', { body: { comments } }).catch(() => {});
  });
  useEffect(() => mark(threads), [threads]);
}

interface CommentedCodeProps {
  label: string;
  source: string;
  submissionId: number;
  accountId: string;
  initial: Discussion;
}

/** The code, with each thread under its last line. */
export function CommentedCode({
  label,
  source,
  submissionId,
  accountId,
  initial,
}: CommentedCodeProps): ReactNode {
  const t = useTranslations('feedback');
  const router = useRouter();
  const [{ threads, canStart, classes, awaitsRelease }, setDiscussion] = useState(initial);
  const isLost = useEventStream(
    'GET /submissions/{id}/threads/events',
    { params: { id: submissionId } },
    setDiscussion,
    () => router.refresh(),
  );
  useMarkedAsRead(threads);
  const lines = useMemo(() => linesOf(source), [source]);
  const draftKey = `${accountId}.submission.${submissionId}`;
  const [range, setRange] = useKeptText(`comment-lines.${draftKey}`);
  const picked = canStart && readLineRange(range ?? '', lines.length);
  const field = useRef<HTMLTextAreaElement>(null);

  function pick(line: number, withShift: boolean): void {
    const isPicked = picked?.first === line && picked.last === line;
    setRange(isPicked ? null : writeLineRange(withShift && picked ? picked.first : line, line));
    field.current?.focus({ preventScroll: true });
  }

  const bands: Band[] = threads.flatMap(({ lines: marked, isResolved }) =>
    marked && !isResolved ? { lines: marked, className: 'bg-warn/8' } : [],
  );
  if (picked) bands.push({ lines: picked, className: 'bg-accent/10' });
  const ends = [...new Set([...threads.flatMap((each) => each.lines?.last ?? []), lines.length])];
  const threadsAt = (last?: number) =>
    threads
      .filter((thread) => thread.lines?.last === last)
      .map((thread) => <Thread key={thread.id} {...{ thread, accountId }} />);

  return (
    <div className="space-y-3">
      {isLost && <LostConnection />}
      {awaitsRelease && <Notice tone="info">{t('awaitsRelease')}</Notice>}
      <div className="card overflow-hidden">
        {ends
          .sort((one, other) => one - other)
          .map((last, index) => {
            const before = index > 0 ? ends[index - 1] : 0;
            return (
              <Fragment key={last}>
                <CodeLines
                  {...{ label, bands }}
                  lines={lines.slice(before, last)}
                  first={before + 1}
                  onPick={canStart ? pick : undefined}
                />
                <div className="space-y-2 border-y bg-sunken p-2 last:border-b-0 empty:hidden">
                  {threadsAt(last)}
                </div>
              </Fragment>
            );
          })}
      </div>
      {threadsAt()}
      {canStart && (
        // It stays in view beside the lines that it is about, however long the code is.
        <div className={clsx(picked && 'sticky bottom-2 z-10 rounded-xl shadow-lg')}>
          <NewThread
            {...{ submissionId, draftKey, classes }}
            kind={canStart}
            lineCount={lines.length}
            range={range ?? ''}
            onRange={setRange}
            fieldRef={field}
          />
        </div>
      )}
    </div>
  );
}
