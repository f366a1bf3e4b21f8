'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useTask } from '@/app/_client/use-task';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import type { SiteSettings } from '@/lib/api/schemas';

const MODES = ['open', 'invitation', 'closed'] as const;

export function SignUpForm({ settings }: { settings: SiteSettings }): ReactNode {
  const t = useTranslations('admin.people.settings');
  const common = useTranslations('common');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useTask();
  const [signUp, setSignUp] = useState(settings.signUp);
  const [invitationCode, setCode] = useState(settings.invitationCode);
  const [isSaved, setSaved] = useState(false);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    setSaved(false);
    perform(async () => {
      await api('PATCH', '/settings', { body: { signUp, invitationCode } });
      setSaved(true);
      router.refresh();
    });
  }

  return (
    <form
      method="post"
      onSubmit={save}
      onChange={() => setSaved(false)}
      className="card max-w-2xl space-y-4 p-5"
    >
      <fieldset className="space-y-3">
        <legend className="text-lg font-bold">{t('signUp')}</legend>
        {MODES.map((mode) => (
          <label key={mode} className="flex gap-3 text-sm">
            <input
              type="radio"
              name="signUp"
              className="mt-0.5 size-4 shrink-0 accent-accent"
              checked={signUp === mode}
              onChange={() => setSignUp(mode)}
            />
            <span>
              <span className="block font-medium">{t(`${mode}.label`)}</span>
              <span className="text-muted">{t(`${mode}.hint`)}</span>
            </span>
          </label>
        ))}
      </fieldset>
      {signUp === 'invitation' && (
        <label className="block max-w-xs space-y-1">
          <span className="caption block">{t('code')}</span>
          <input
            required
            maxLength={80}
            autoComplete="off"
            className="field font-mono"
            value={invitationCode}
            onChange={(event) => setCode(event.target.value)}
          />
        </label>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      {isSaved && <Notice tone="good">{t('saved')}</Notice>}
      <Button type="submit" variant="primary" busy={pending}>
        {common('save')}
      </Button>
    </form>
  );
}
