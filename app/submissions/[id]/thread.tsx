import { Check, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Chip } from '@/app/_components/badges';
import { Button } from '@/app/_components/button';
import { Composer } from '@/app/_components/comments/composer';
import { Notice } from '@/app/_components/feedback';
import type { ThreadView } from '@/lib/schemas';
import { Comment } from './comment';

export function Thread({
  thread,
  accountId,
}: {
  thread: ThreadView;
  accountId: string;
}): ReactNode {
  const t = useTranslations('feedback');
  const api = useApi();
  const { pending, error, perform } = useAction();
  const { id, lines, isResolved, canReply } = thread;
  const params = { id };
  const place = lines ? t(lines.first === lines.last ? 'line' : 'lines', lines) : t('whole');
  const toggle = () => api('PATCH /threads/{id}', { params, body: { isResolved: !isResolved } });
  return (
    <article id={`thread-${id}`} aria-label={place} className="card scroll-mt-32 space-y-3 p-3">
      <header className="flex flex-wrap items-center gap-2">
        <h3 className="caption">{place}</h3>
        {thread.className && <Chip>{thread.className}</Chip>}
        {thread.isHelpRequest && <Chip>{t('helpRequest')}</Chip>}
        {isResolved && (
          <span className="flex items-center gap-1 text-xs font-semibold text-good">
            <Check className="size-3.5" />
            {t('resolved')}
          </span>
        )}
        {canReply && (
          <Button
            variant="quiet"
            icon={isResolved ? RotateCcw : Check}
            busy={pending}
            className="-my-1 ml-auto"
            onClick={() => perform(toggle)}
          >
            {t(isResolved ? 'reopen' : 'resolve')}
          </Button>
        )}
      </header>
      {error && <Notice tone="bad">{error}</Notice>}
      <ol className="space-y-3">
        {thread.comments.map((comment) => (
          <Comment key={comment.id} {...{ comment, accountId }} isFrozen={thread.isArchived} />
        ))}
      </ol>
      {canReply && (
        <Composer
          draftKey={`${accountId}.thread.${id}`}
          label={t('replyLabel')}
          action={t('reply')}
          isCompact
          onSend={(text, options) =>
            api('POST /threads/{id}/comments', { params, body: { text } }, options)
          }
        />
      )}
    </article>
  );
}
