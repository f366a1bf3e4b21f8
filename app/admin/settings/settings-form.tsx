'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useTask } from '@/app/_client/use-task';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { SelectField } from '@/app/_components/fields';
import type { SiteSettings } from '@/lib/api/schemas';
import { RadioGroup } from './radio-group';

interface SettingsFormProps {
  saved: SiteSettings;
  timeZones: string[];
}

export function SettingsForm({ saved, timeZones }: SettingsFormProps): ReactNode {
  const t = useTranslations('admin.people.settings');
  const forClass = useTranslations('admin.classSettings');
  const common = useTranslations('common');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useTask();
  // Only what was touched is sent, so that it undoes no other admin's change.
  const [changes, setChanges] = useState<Partial<SiteSettings>>({});
  const [stored, setStored] = useState<SiteSettings | null>(null);
  const settings = { ...(stored ?? saved), ...changes };
  const change = (part: Partial<SiteSettings>) => setChanges({ ...changes, ...part });

  function save(event: SubmitEvent): void {
    event.preventDefault();
    perform(async () => {
      setStored(await api<SiteSettings>('PATCH', '/settings', { body: changes }));
      setChanges({});
      router.refresh();
    });
  }

  return (
    <form method="post" onSubmit={save} className="card max-w-2xl divide-y *:space-y-4 *:p-5">
      <div>
        <RadioGroup
          legend={t('signUp')}
          options={['open', 'invitation', 'closed'] as const}
          word={(option, part) => t(`${option}.${part}`)}
          value={settings.signUp}
          onChange={(signUp) => change({ signUp })}
        />
        {settings.signUp === 'invitation' && (
          <label className="block max-w-xs space-y-1">
            <span className="caption block">{t('code')}</span>
            <input
              required
              maxLength={80}
              autoComplete="off"
              className="field font-mono"
              value={settings.invitationCode}
              onChange={({ target }) => change({ invitationCode: target.value })}
            />
          </label>
        )}
      </div>
      <div>
        <RadioGroup
          legend={forClass('people.title')}
          options={['anyone', 'users'] as const}
          word={(option, part) => forClass(`people.${option}.${part}`)}
          value={settings.peopleVisibleTo}
          onChange={(peopleVisibleTo) => change({ peopleVisibleTo })}
        />
      </div>
      <div>
        <RadioGroup
          legend={forClass('editorials.title')}
          options={['none', 'due', 'solved'] as const}
          word={(option, part) => forClass(`editorials.${option}.${part}`)}
          value={settings.editorialLock}
          onChange={(editorialLock) => change({ editorialLock })}
        />
      </div>
      <div>
        <SelectField
          label={forClass('timeZone.label')}
          hint={forClass('timeZone.hint')}
          options={timeZones}
          value={settings.timeZone}
          onChange={(timeZone) => change({ timeZone })}
        />
      </div>
      <div>
        {error && <Notice tone="bad">{error}</Notice>}
        {stored && !error && Object.keys(changes).length === 0 && (
          <Notice tone="good">{t('saved')}</Notice>
        )}
        <Button type="submit" variant="primary" busy={pending}>
          {common('save')}
        </Button>
      </div>
    </form>
  );
}
