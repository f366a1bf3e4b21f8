'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode, SubmitEvent } from 'react';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { Field, SelectField } from '@/app/_components/fields';
import type { Messages } from '@/lib/i18n/messages';
import type { SiteSettings } from '@/lib/schemas';
import { RadioGroup } from './radio-group';
import { useSiteSettings } from './use-site-settings';

interface SettingsFormProps {
  saved: SiteSettings;
  invitationLink: string;
  timeZones: string[];
}

export function SettingsForm({ saved, invitationLink, timeZones }: SettingsFormProps): ReactNode {
  const t = useTranslations('admin.people.settings');
  const forClass = useTranslations('admin.classSettings');
  const values = useTranslations('admin.people.log.settingValues');
  const common = useTranslations('common');
  const { pending, error, perform } = useAction();
  const { stored, settings, isSaved, conflicts, change, save } = useSiteSettings(saved);
  const hasLink = saved.signUp === 'invitation' && settings.invitationCode === saved.invitationCode;

  function wordFor(value: string): string {
    const key = value as keyof Messages['admin']['people']['log']['settingValues'];
    return values.has(key) ? values(key) : value;
  }

  function send(event: SubmitEvent): void {
    event.preventDefault();
    perform(save);
  }

  return (
    <form method="post" onSubmit={send} className="card max-w-2xl divide-y *:space-y-4 *:p-5">
      <div>
        <RadioGroup
          legend={t('signUp')}
          options={['open', 'invitation', 'closed'] as const}
          word={(option, part) => t(`${option}.${part}`)}
          value={settings.signUp}
          onChange={(signUp) => change('signUp', signUp)}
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
              onChange={({ target }) => change('invitationCode', target.value)}
            />
          </label>
        )}
        {settings.signUp === 'invitation' && hasLink && (
          <Field label={t('link')} hint={t('linkHint')}>
            {(control) => (
              <input
                {...control}
                readOnly
                value={invitationLink}
                onFocus={({ target }) => target.select()}
              />
            )}
          </Field>
        )}
      </div>
      <div>
        <RadioGroup
          legend={forClass('people.title')}
          options={['anyone', 'users'] as const}
          word={(option, part) => forClass(`people.${option}.${part}`)}
          value={settings.peopleVisibleTo}
          onChange={(peopleVisibleTo) => change('peopleVisibleTo', peopleVisibleTo)}
        />
      </div>
      <div>
        <RadioGroup
          legend={forClass('editorials.title')}
          options={['none', 'due', 'solved'] as const}
          word={(option, part) => forClass(`editorials.${option}.${part}`)}
          value={settings.editorialLock}
          onChange={(editorialLock) => change('editorialLock', editorialLock)}
        />
      </div>
      <div>
        <RadioGroup
          legend={forClass('tags.title')}
          options={['always', 'afterSolving'] as const}
          word={(option, part) => forClass(`tags.${option}.${part}`)}
          value={settings.tagsVisible}
          onChange={(tagsVisible) => change('tagsVisible', tagsVisible)}
        />
      </div>
      <div>
        <SelectField
          label={forClass('timeZone.label')}
          hint={forClass('timeZone.hint')}
          options={timeZones}
          value={settings.timeZone}
          onChange={(timeZone) => change('timeZone', timeZone)}
        />
      </div>
      <div>
        {error && <Notice tone="bad">{error}</Notice>}
        {conflicts.map((key) => (
          <Notice key={key} tone="bad">
            {t('conflict', {
              setting: t(`names.${key}`),
              theirs: key === 'invitationCode' ? stored[key] : wordFor(stored[key]),
            })}
          </Notice>
        ))}
        {isSaved && !error && <Notice tone="good">{t('saved')}</Notice>}
        <Button type="submit" variant="primary" busy={pending}>
          {common('save')}
        </Button>
      </div>
    </form>
  );
}
