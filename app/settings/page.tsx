import { Download } from 'lucide-react';
import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { readAccount } from '@/lib/accounts/own-account';
import { listTokens } from '@/lib/accounts/tokens';
import type { Messages } from '@/lib/i18n/messages';
import { buttonClass } from '../_components/button';
import { Page } from '../_components/page';
import { BrowserMessages } from '../_server/browser-messages';
import { getVisit, titled } from '../_server/visit';
import { Appearance } from './appearance';
import { DeleteAccount } from './delete-account';
import { PasswordForm } from './password-form';
import { Sharing } from './sharing';
import { Tokens } from './tokens';

export const generateMetadata = titled('settings');

async function Setting({
  name,
  children,
}: {
  name: keyof Messages['learners']['settings'];
  children: ReactNode;
}): Promise<ReactNode> {
  const t = await getTranslations('learners.settings');
  return (
    <section
      aria-labelledby={name}
      className="card grid gap-x-10 gap-y-4 p-5 md:grid-cols-[2fr_3fr]"
    >
      <header className="space-y-1">
        <h2 id={name} className="font-bold">
          {t(`${name}.title`)}
        </h2>
        <p className="text-sm text-muted">{t(`${name}.lead`)}</p>
      </header>
      <div className="min-w-0 space-y-3">{children}</div>
    </section>
  );
}

export default async function SettingsPage(): Promise<ReactNode> {
  const { services, person } = await getVisit();
  if (!person) redirect('/sign-in?next=/settings');
  const t = await getTranslations();
  const { username, sharesCode } = await readAccount(services, person);
  return (
    <BrowserMessages part="settings">
      <Page title={t('nav.settings')}>
        <Setting name="appearance">
          <Appearance />
        </Setting>
        <Setting name="sharing">
          <Sharing sharesCode={sharesCode} />
        </Setting>
        <Setting name="password">
          <PasswordForm username={username} />
        </Setting>
        <Setting name="tokens">
          <Tokens tokens={await listTokens(services, person)} />
        </Setting>
        <Setting name="export">
          <a href="/api/v1/account/export" download className={buttonClass('plain')}>
            <Download className="size-4" />
            {t('learners.settings.export.action')}
          </a>
        </Setting>
        <Setting name="delete">
          <DeleteAccount username={username} />
        </Setting>
      </Page>
    </BrowserMessages>
  );
}
