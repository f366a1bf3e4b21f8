'use client';

import { Check, Copy } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { MAX_TOKEN_NAME } from '@/lib/base/limits';
import type { TokenSummary } from '@/lib/schemas';
import { useApi } from '../_client/api';
import { textIn } from '../_client/form-text';
import { useAction } from '../_client/use-action';
import { Button } from '../_components/button';
import { Notice } from '../_components/feedback';
import { Field } from '../_components/fields';
import { LocalTime } from '../_components/local-time';

function NewToken({ token }: { token: string }): ReactNode {
  const t = useTranslations('learners.settings.tokens');
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setIsCopied] = useState(false);
  function copy(): void {
    field.current?.select();
    // The clipboard API is missing over plain HTTP, which is how a classroom reaches the site.
    setIsCopied(document.execCommand('copy'));
  }
  return (
    <div className="space-y-2 rounded-lg bg-good/8 p-3">
      <p role="status" className="text-sm">
        {t('shownOnce')}
      </p>
      <div className="flex items-center gap-2">
        <input
          ref={field}
          readOnly
          aria-label={t('token')}
          value={token}
          className="field font-mono"
        />
        <Button icon={isCopied ? Check : Copy} onClick={copy}>
          {t(isCopied ? 'copied' : 'copy')}
        </Button>
      </div>
    </div>
  );
}

export function Tokens({ tokens }: { tokens: TokenSummary[] }): ReactNode {
  const t = useTranslations('learners.settings.tokens');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const [created, setCreated] = useState('');

  function create(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const name = textIn(form, 'name');
    perform(async () => {
      setCreated((await api('POST /account/tokens', { body: { name } })).token);
      form.reset();
      router.refresh();
    });
  }

  function revoke(id: string): void {
    perform(async () => {
      await api('DELETE /account/tokens/{id}', { params: { id } });
      router.refresh();
    });
  }

  return (
    <>
      <form onSubmit={create} className="flex items-end gap-2">
        <Field label={t('name')} className="flex-1">
          {(control) => (
            <input
              {...control}
              name="name"
              required
              maxLength={MAX_TOKEN_NAME}
              autoComplete="off"
              placeholder={t('placeholder')}
            />
          )}
        </Field>
        <Button type="submit" disabled={pending} className="h-9.5">
          {t('create')}
        </Button>
      </form>
      {error && <Notice tone="bad">{error}</Notice>}
      {tokens.some(({ start }) => start && created.startsWith(start)) && (
        <NewToken key={created} token={created} />
      )}
      {tokens.length === 0 && <p className="text-sm text-muted">{t('empty')}</p>}
      <ul className="relative max-h-96 divide-y overflow-y-auto rounded-lg border text-sm empty:hidden">
        {tokens.map(({ id, name, start, createdAt }) => (
          <li key={id} className="flex items-center gap-3 px-3 py-2">
            <div className="min-w-0 flex-1">
              <p className="font-medium wrap-anywhere">{name ?? t('unnamed')}</p>
              <p className="text-xs text-muted">
                <code>{start}…</code> · <LocalTime iso={createdAt} />
              </p>
            </div>
            <Button
              aria-label={t('revokeNamed', { name: name ?? start })}
              disabled={pending}
              onClick={() => revoke(id)}
            >
              {t('revoke')}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
