import type { AbstractIntlMessages } from 'next-intl';
import type { Messages } from '@/lib/i18n/messages';

/** The server words the rest itself. The browser checks only what is being edited. */
export function forBrowser(messages: Messages, { isAdminPage = false } = {}): AbstractIntlMessages {
  const { commands: _commands, learners, refusals: _refusals, remarks, ...worded } = messages;
  const { judge, admin, ...site } = worded;
  const forAdmins = { admin, remarks: { field: remarks.field } };
  return {
    ...site,
    judge: { input: judge.input },
    learners: { submissions: learners.submissions },
    ...(isAdminPage && forAdmins),
  };
}
