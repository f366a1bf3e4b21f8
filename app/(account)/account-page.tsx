import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { whyNot } from '@/lib/access/policy';
import { isInvitationKey } from '@/lib/accounts/sign-up';
import { readSiteSettings } from '@/lib/db/site-settings';
import { Notice } from '../_components/feedback';
import { Link } from '../_components/link';
import { Panel } from '../_components/page';
import { getVisit, type SearchParams } from '../_server/visit';
import { CredentialsForm } from './credentials-form';
import { destinationOf } from './destination';

interface AccountPageProps {
  purpose: 'signIn' | 'signUp';
  searchParams: SearchParams;
}

export async function AccountPage({ purpose, searchParams }: AccountPageProps): Promise<ReactNode> {
  const query = await searchParams;
  const next = destinationOf(query.next);
  const { services, person } = await getVisit();
  if (person) redirect(next);
  const settings = await readSiteSettings(services.db);
  const denial = whyNot(null, 'signUp', settings);
  const key = String(query.invitation);
  const invitationKey = (await isInvitationKey(services, key, settings.invitationCode))
    ? key
    : undefined;
  const t = await getTranslations('account');
  const other = { pathname: purpose === 'signIn' ? '/sign-up' : '/sign-in', query: { next } };
  const isClosed = denial === 'closed';
  const isTurnedAway = purpose === 'signUp' && isClosed;
  const needsInvitation = purpose === 'signUp' && denial === 'invitationRequired' && !invitationKey;
  const joining = await getTranslations('classes.join');
  const usualLead = next.startsWith('/join') ? joining('signIn') : t(`${purpose}.lead`);
  const lead = needsInvitation ? t('signUp.invitationLead') : usualLead;
  return (
    <Panel
      title={t(`${purpose}.title`)}
      lead={!isTurnedAway && (next.startsWith('/problems/') ? t('codeKept') : lead)}
    >
      {isTurnedAway ? (
        <Notice tone="info">{t('signUp.closed')}</Notice>
      ) : (
        <CredentialsForm
          purpose={purpose}
          destination={next}
          needsInvitation={needsInvitation}
          invitationKey={invitationKey}
        />
      )}
      <p className="text-center text-sm text-muted">
        {purpose === 'signIn' && isClosed
          ? t('signIn.askAdmin')
          : t.rich(`${purpose}.other`, {
              link: (text) => (
                <Link href={other} className="link">
                  {text}
                </Link>
              ),
            })}
      </p>
    </Panel>
  );
}
