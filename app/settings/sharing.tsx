'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { OwnAccount } from '@/lib/api/schemas';
import { useApi } from '../_client/api';
import { useTask } from '../_client/use-task';
import { Notice } from '../_components/feedback';
import { CheckField } from '../_components/fields';

export function Sharing({ sharesCode }: Pick<OwnAccount, 'sharesCode'>): ReactNode {
  const t = useTranslations('learners.settings.sharing');
  const api = useApi();
  const { pending, error, perform } = useTask();
  const [saved, setSaved] = useState<boolean | null>(null);
  const stored = saved ?? sharesCode;

  function change(wanted: boolean): void {
    if (pending) return;
    perform(async () => {
      await api('PATCH', '/account', { body: { sharesCode: wanted } });
      setSaved(wanted);
    });
  }

  return (
    <>
      <CheckField label={t('label')} value={pending ? !stored : stored} onChange={change} />
      {error && <Notice tone="bad">{error}</Notice>}
      {saved !== null && !pending && !error && <Notice tone="good">{t('saved')}</Notice>}
    </>
  );
}
