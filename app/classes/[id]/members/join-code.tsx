'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { Field } from '@/app/_components/fields';
import type { Denial } from '@/lib/access/policy';
import type { Classroom } from '@/lib/schemas';

interface JoinCodeProps {
  classroom: Classroom;
  origin: string;
  /** Why someone who has the code but no account could not make one. */
  signUpDenial: Denial<'signUp'> | null;
}

export function JoinCode({
  classroom: { id, joinCode },
  origin,
  signUpDenial,
}: JoinCodeProps): ReactNode {
  const t = useTranslations('classes.code');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();

  function change(route: 'POST /classes/{id}/code' | 'DELETE /classes/{id}/code'): void {
    if (joinCode && !window.confirm(t('endsOld'))) return;
    perform(async () => {
      await api(route, { params: { id } });
      router.refresh();
    });
  }

  return (
    <section aria-label={t('title')} className="card space-y-3 p-4">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="caption">{t('title')}</h2>
          {joinCode ? (
            <code className="text-2xl font-bold tracking-wide select-all">{joinCode}</code>
          ) : (
            <p className="text-sm">{t('off')}</p>
          )}
        </div>
        <div className="flex gap-2">
          <Button disabled={pending} onClick={() => change('POST /classes/{id}/code')}>
            {t(joinCode ? 'renew' : 'turnOn')}
          </Button>
          {joinCode && (
            <Button disabled={pending} onClick={() => change('DELETE /classes/{id}/code')}>
              {t('turnOff')}
            </Button>
          )}
        </div>
      </div>
      {joinCode && (
        <Field label={t('link')} hint={t(`hints.${signUpDenial ?? 'open'}`)}>
          {(control) => (
            <input
              {...control}
              readOnly
              value={`${origin}/join?code=${joinCode}`}
              onFocus={({ target }) => target.select()}
            />
          )}
        </Field>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
    </section>
  );
}
