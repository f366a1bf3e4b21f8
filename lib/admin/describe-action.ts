import type { AdminAction } from '../api/schemas';
import type { Locale } from '../i18n/locale';
import { MESSAGES, type Messages } from '../i18n/messages';
import { TRANSLATORS } from '../i18n/translate';

/** Stands for the admin in what `nemo-judge user` does. No account can have this name. */
export const COMMAND_LINE = 'command line';

type Worded = keyof Messages['admin']['people']['log']['actions'];

/** An entry outlives the code that wrote it, so it may lack what today's sentence names. */
const UNRECORDED = { slug: '?', test: '?', name: '?', count: '0', state: '', role: '', signUp: '' };

export function describeAction(
  { admin, action, subject }: Pick<AdminAction, 'admin' | 'action' | 'subject'>,
  locale: Locale,
): string {
  const t = TRANSLATORS[locale];
  const who =
    admin === COMMAND_LINE
      ? t('admin.people.log.commandLine')
      : t('admin.people.log.person', { name: admin });
  if (Object.hasOwn(MESSAGES[locale].admin.people.log.actions, action))
    return t(`admin.people.log.actions.${action as Worded}`, { ...UNRECORDED, ...subject, who });

  const details = Object.entries(subject).map(([key, value]) => `${key}: ${value}`);
  const named = details.length > 0 ? `${action} (${details.join(', ')})` : action;
  return t('admin.people.log.unknown', { who, action: named });
}
