import { Pencil, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isRefused, useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Chip } from '@/app/_components/badges';
import { IconButton } from '@/app/_components/button';
import { Composer } from '@/app/_components/comments/composer';
import { Notice } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import type { CommentView } from '@/lib/schemas';

interface CommentProps {
  comment: CommentView;
  accountId: string;
  isFrozen: boolean;
}

export function Comment({ comment, accountId, isFrozen }: CommentProps): ReactNode {
  const t = useTranslations('feedback');
  const api = useApi();
  const { pending, error, perform } = useAction();
  const [isNew] = useState(comment.isUnread);
  // What an edit began from. After a conflict, the other version is on show and the next save wins.
  const [base, setBase] = useState<(CommentView & { hadConflict?: true }) | null>(null);
  const params = { id: comment.id };

  async function save(text: string): Promise<void> {
    const { revision } = base && !base.hadConflict ? base : comment;
    try {
      await api('PATCH /comments/{id}', { params, body: { text, revision } });
      setBase(null);
    } catch (failure) {
      if (base && isRefused(failure, 'commentChanged')) setBase({ ...base, hadConflict: true });
      throw failure;
    }
  }
  function remove(): void {
    if (window.confirm(t('confirmDelete'))) perform(() => api('DELETE /comments/{id}', { params }));
  }

  return (
    <li className="space-y-1">
      <div className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        <span className="text-sm font-semibold wrap-anywhere text-ink">{comment.author}</span>
        {comment.isByStaff && <Chip>{t('staff')}</Chip>}
        <LocalTime iso={comment.createdAt} />
        {comment.revision > 1 && <span>{t('edited')}</span>}
        {isNew && <span className="font-semibold text-accent">{t('new')}</span>}
        {comment.isOwn && !isFrozen && !base && (
          <span className="-my-1 ml-auto flex">
            <IconButton label={t('edit')} icon={Pencil} onClick={() => setBase(comment)} />
            <IconButton label={t('delete')} icon={Trash2} busy={pending} onClick={remove} />
          </span>
        )}
      </div>
      {base?.revision !== comment.revision && (
        <p className="text-sm wrap-anywhere whitespace-pre-wrap">{comment.text}</p>
      )}
      {base && (
        <Composer
          draftKey={`${accountId}.edit.${comment.id}`}
          label={t('edit')}
          action={t('save')}
          initial={base.text}
          autoFocus
          onSend={save}
          onCancel={() => setBase(null)}
        />
      )}
      {error && <Notice tone="bad">{error}</Notice>}
    </li>
  );
}
