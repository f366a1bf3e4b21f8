import { Download } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { can } from '@/lib/access/policy';
import { readAccount } from '@/lib/accounts/own-account';
import { listTokens } from '@/lib/accounts/tokens';
import { addressOf } from '@/lib/api/routes';
import { translateRefusal } from '@/lib/base/translate-refusal';
import { readSiteSettings } from '@/lib/db/site-settings';
import type { Messages } from '@/lib/i18n/messages';
import { refusalOfExport } from '@/lib/problems/export-access';
import { buttonClass } from '../_components/button';
import { Notice } from '../_components/feedback';
import { Page } from '../_components/page';
import { BrowserMessages } from '../_server/browser-messages';
import { askToSignIn, getVisit, titled } from '../_server/visit';
import { Appearance } from './appearance';
import { Choice } from './choice';
import { DeleteAccount } from './delete-account';
import { PasswordForm } from './password-form';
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
  const { services, person, locale } = await getVisit();
  if (!person) return askToSignIn('/settings');
  const t = await getTranslations();
  const account = await readAccount(services, person);
  const { username, sharesCode, showsName, hidesTags, isEnrolled } = account;
  const { tagsVisible } = await readSiteSettings(services.db);
  const siteShowsTags = can(person, 'seeTags', { tagsVisible, hidesTags: false, hasSolved: false });
  const exportRefusal = await refusalOfExport(services.db, person);
  return (
    <BrowserMessages part="settings">
      <Page title={t('nav.settings')}>
        <Setting name="appearance">
          <Appearance />
        </Setting>
        <Setting name="tags">
          {siteShowsTags ? (
            <Choice name="hidesTags" label={t('learners.settings.tags.label')} value={hidesTags} />
          ) : (
            <Notice tone="info">{t('learners.settings.tags.hiddenBySite')}</Notice>
          )}
        </Setting>
        <Setting name="sharing">
          <Choice
            name="sharesCode"
            label={t('learners.settings.sharing.label')}
            value={sharesCode}
          />
        </Setting>
        {isEnrolled && (
          <Setting name="naming">
            <Choice
              name="showsName"
              label={t('learners.settings.naming.label')}
              value={showsName}
            />
          </Setting>
        )}
        <Setting name="password">
          <PasswordForm username={username} />
        </Setting>
        <Setting name="tokens">
          <Tokens tokens={await listTokens(services, person)} />
        </Setting>
        <Setting name="export">
          {exportRefusal ? (
            <Notice tone="info">{translateRefusal(exportRefusal, locale)}</Notice>
          ) : (
            <a
              href={addressOf('GET /account/export', {})}
              download
              className={buttonClass('plain')}
            >
              <Download className="size-4" />
              {t('learners.settings.export.action')}
            </a>
          )}
        </Setting>
        <Setting name="delete">
          {can(person, 'deleteOwnAccount', account) ? (
            <DeleteAccount username={username} />
          ) : (
            <Notice tone="info">{t('refusals.deleteEnrolled')}</Notice>
          )}
        </Setting>
      </Page>
    </BrowserMessages>
  );
}
