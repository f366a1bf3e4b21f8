import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { Panel } from '@/app/_components/page';
import { getVisit, type SearchParams } from '@/app/_server/visit';
import { isSetupOpen } from '@/lib/accounts/first-admin';
import { CredentialsForm } from '../credentials-form';

export default async function SetupPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { services } = await getVisit();
  const t = await getTranslations('account.setUp');
  const token = String((await searchParams).token);
  const isOpen = await isSetupOpen(services, token);
  return (
    <Panel title={t('title')} lead={isOpen && t('lead')}>
      {isOpen ? (
        <CredentialsForm purpose="setUp" destination="/admin" setupToken={token} />
      ) : (
        <Notice tone="info">{t('closed')}</Notice>
      )}
    </Panel>
  );
}
