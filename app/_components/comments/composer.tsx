'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, type Ref, useRef } from 'react';
import { newRequestKey } from '@/app/_client/request-key';
import { useAction } from '@/app/_client/use-action';
import { MAX_COMMENT } from '@/lib/base/limits';
import { Button } from '../button';
import { Notice } from '../feedback';
import { useKeptText } from './use-kept-text';

interface ComposerProps {
  /** The account and the place, under which the browser keeps what is typed. */
  draftKey: string;
  label: string;
  action: string;
  initial?: string;
  /** It stays one line high, with no button, until something is typed. */
  isCompact?: boolean;
  autoFocus?: boolean;
  fieldRef?: Ref<HTMLTextAreaElement>;
  /** The headers make a repeated request post once. */
  onSend: (text: string, options: { headers: Record<string, string> }) => Promise<unknown>;
  onCancel?: () => void;
}

export function Composer({
  draftKey,
  label,
  action,
  initial = '',
  isCompact,
  autoFocus,
  fieldRef,
  onSend,
  onCancel,
}: ComposerProps): ReactNode {
  const t = useTranslations();
  const { pending, error, perform } = useAction();
  const [draft, setDraft] = useKeptText(`comment.${draftKey}`);
  const [unansweredKey, setUnansweredKey] = useKeptText(`comment-key.${draftKey}`);
  const isSending = useRef(false);
  const text = draft ?? initial;
  const isTooLong = text.length > MAX_COMMENT;
  const isReady = text.trim() !== '' && !isTooLong;

  function forget(): void {
    setDraft(null);
    setUnansweredKey(null);
  }
  function send(): void {
    if (!isReady || isSending.current) return;
    isSending.current = true;
    const key = unansweredKey ?? newRequestKey();
    setUnansweredKey(key);
    perform(() =>
      onSend(text, { headers: { 'Idempotency-Key': key } })
        .then(forget)
        .finally(() => (isSending.current = false)),
    );
  }
  function sendOnShortcut({ key, ctrlKey, metaKey, nativeEvent }: KeyboardEvent): void {
    if (key === 'Enter' && (ctrlKey || metaKey) && !nativeEvent.isComposing) send();
  }
  function cancel(): void {
    forget();
    onCancel?.();
  }

  return (
    <div className="space-y-2">
      <textarea
        ref={fieldRef}
        aria-label={label}
        aria-invalid={isTooLong}
        placeholder={label}
        autoFocus={autoFocus}
        rows={isCompact && text === '' ? 1 : 3}
        readOnly={pending}
        value={text}
        onChange={({ target }) => (target.value || initial ? setDraft(target.value) : forget())}
        onKeyDown={sendOnShortcut}
        className="field block aria-invalid:border-bad"
      />
      {error && text !== '' && <Notice tone="bad">{error}</Notice>}
      {!(isCompact && text === '') && (
        <div className="flex flex-wrap items-center gap-2">
          <Button variant="primary" busy={pending} disabled={!isReady} onClick={send}>
            {action}
          </Button>
          {onCancel && <Button onClick={cancel}>{t('common.cancel')}</Button>}
          <span
            className={clsx('ml-auto text-xs', isTooLong ? 'font-medium text-bad' : 'text-muted')}
          >
            {t('feedback.length', { count: text.length, limit: MAX_COMMENT })}
          </span>
        </div>
      )}
    </div>
  );
}
