import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { VERDICTS } from '@/judge/contract/verdict';
import { listLanguages } from '@/lib/problems/languages';
import { Page, Section } from '../_components/page';
import { VerdictLabel } from '../_components/verdicts/verdict';
import { getVisit, titled } from '../_server/visit';
import { InputForms } from './input-forms';
import { LanguageCard } from './language-card';

export const generateMetadata = titled('help');

export default async function HelpPage(): Promise<ReactNode> {
  const { services, locale } = await getVisit();
  const t = await getTranslations('help');
  const inputs = await getTranslations('inputForms');
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Section title={t('languages')} lead={t('languagesLead')}>
        <div className="card divide-y">
          {listLanguages(services, locale).map((language) => (
            <LanguageCard key={language.id} language={language} />
          ))}
        </div>
      </Section>
      <Section title={inputs('title')} lead={inputs('lead')}>
        <InputForms />
      </Section>
      <Section title={t('verdicts')} lead={t('verdictsLead')}>
        <dl className="card divide-y text-sm">
          {VERDICTS.map((verdict) => (
            <div key={verdict} className="grid gap-x-4 gap-y-1 px-4 py-3 sm:grid-cols-[13rem_1fr]">
              <dt>
                <VerdictLabel verdict={verdict} />
              </dt>
              <dd>{t(`meanings.${verdict}`)}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </Page>
  );
}
