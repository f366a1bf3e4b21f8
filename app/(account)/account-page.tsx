import Link from 'next/link';
import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Panel } from '../_components/page';
import { getVisit, type SearchParams } from '../_server/visit';
import { CredentialsForm } from './credentials-form';
import { destinationOf } from './destination';

interface AccountPageProps {
  purpose: 'signIn' | 'signUp';
  searchParams: SearchParams;
}

export async function AccountPage({ purpose, searchParams }: AccountPageProps): Promise<ReactNode> {
  const next = destinationOf((await searchParams).next);
  if ((await getVisit()).person) redirect(next);
  const t = await getTranslations('account');
  const other = { pathname: purpose === 'signIn' ? '/sign-up' : '/sign-in', query: { next } };
  return (
    <Panel
      title={t(`${purpose}.title`)}
      lead={next.startsWith('/problems/') ? t('codeKept') : t(`${purpose}.lead`)}
    >
      <CredentialsForm purpose={purpose} destination={next} />
      <p className="text-center text-sm text-muted">
        {t.rich(`${purpose}.other`, {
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
