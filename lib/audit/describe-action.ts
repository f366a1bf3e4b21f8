import type { Locale } from '../i18n/locale';
import { MESSAGES, type Messages } from '../i18n/messages';
import { TRANSLATORS } from '../i18n/translate';
import type { AdminAction, SiteSettings } from '../schemas';

/** Stands for the admin in what `nemo-judge user` does. No account can have this name. */
export const COMMAND_LINE = 'command line';

type Subject = AdminAction['subject'];
type Words = Messages['admin']['people']['log'];

const SECRET_SETTINGS: (keyof SiteSettings)[] = ['invitationCode'];

/** Names the settings that differ, and gives the two values of each but a secret. */
export function subjectOfSettings({
  before,
  after,
}: Record<'before' | 'after', SiteSettings>): Subject {
  const keys = Object.keys(after) as (keyof SiteSettings)[];
  const changed = keys.filter((key) => before[key] !== after[key]);
  const subject: Subject = { settings: changed.join() };
  for (const key of changed.filter((each) => !SECRET_SETTINGS.includes(each)))
    Object.assign(subject, { [`${key}Before`]: before[key], [`${key}After`]: after[key] });
  return subject;
}

function describeSettings(who: string, subject: Subject, locale: Locale): string {
  const t = TRANSLATORS[locale];
  if (subject.settings === '') return t('admin.people.log.noSettingChanged', { who });
  const values: Partial<Subject> = MESSAGES[locale].admin.people.log.settingValues;
  const changes = subject.settings.split(',').map((key) => {
    const setting = t(`admin.people.settings.names.${key as keyof SiteSettings}`);
    if (!(`${key}After` in subject)) return setting;
    const [before, after] = [subject[`${key}Before`], subject[`${key}After`]].map(
      (value) => values[value] ?? value,
    );
    return t('admin.people.log.settingChange', { setting, before, after });
  });
  return t('admin.people.log.settingsChanged', { who, changes: changes.join('; ') });
}

/** An entry outlives the code that wrote it, so it may lack what today's sentence names. */
function standInsFor(sentence: string): Subject {
  const names = [...sentence.matchAll(/\{(\w+)(, (?:plural|number))?/g)];
  return Object.fromEntries(names.map(([, name, isNumber]) => [name, isNumber ? '0' : '?']));
}

export function describeAction(
  { admin, action, subject }: Pick<AdminAction, 'admin' | 'action' | 'subject'>,
  locale: Locale,
): string {
  const t = TRANSLATORS[locale];
  const who =
    admin === COMMAND_LINE
      ? t('admin.people.log.commandLine')
      : t('admin.people.log.person', { name: admin });
  if (action === 'changeSiteSettings' && 'settings' in subject)
    return describeSettings(who, subject, locale);

  const sentences = MESSAGES[locale].admin.people.log.actions;
  if (Object.hasOwn(sentences, action)) {
    const key = action as keyof Words['actions'];
    const params = { ...standInsFor(sentences[key]), ...subject, who };
    return t(`admin.people.log.actions.${key}`, params);
  }

  const details = Object.entries(subject).map(([key, value]) => `${key}: ${value}`);
  const named = details.length > 0 ? `${action} (${details.join(', ')})` : action;
  return t('admin.people.log.unknown', { who, action: named });
}
