'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { AccountChange } from '@/lib/schemas';
import { useApi } from '../_client/api';
import { useAction } from '../_client/use-action';
import { useFetched } from '../_client/use-fetched';
import { Notice } from '../_components/feedback';
import { CheckField } from '../_components/fields';

interface ChoiceProps {
  name: keyof AccountChange;
  label: string;
  /** When the page was made. */
  value: boolean;
}

/** A box of the account that is saved as it is ticked. */
export function Choice({ name, label, value }: ChoiceProps): ReactNode {
  const t = useTranslations('learners.settings.sharing');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const [saved, setSaved] = useState<boolean | null>(null);
  // Back brings a page back as it was made, whatever has changed since in any tab.
  const current = useFetched('GET /account', {}).reply?.[name];
  const stored = saved ?? current ?? value;

  function change(wanted: boolean): void {
    if (pending) return;
    perform(async () => {
      await api('PATCH /account', { body: { [name]: wanted } });
      setSaved(wanted);
      router.refresh();
    });
  }

  return (
    <>
      <CheckField label={label} value={pending ? !stored : stored} onChange={change} />
      {error && <Notice tone="bad">{error}</Notice>}
      {saved !== null && !pending && !error && <Notice tone="good">{t('saved')}</Notice>}
    </>
  );
}
