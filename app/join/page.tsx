import Form from 'next/form';
import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { isRefusal } from '@/lib/base/refusal';
import { translateRefusal } from '@/lib/base/translate-refusal';
import { findClassByCode } from '@/lib/classes/joining';
import { buttonClass } from '../_components/button';
import { Notice } from '../_components/feedback';
import { Panel } from '../_components/page';
import { BrowserMessages } from '../_server/browser-messages';
import { askToSignIn, getVisit, type SearchParams, titled } from '../_server/visit';
import { JoinButton } from './join-button';

export const generateMetadata = titled('joinClass');

async function CodeForm({ code, error }: { code: string; error?: string }): Promise<ReactNode> {
  const t = await getTranslations('classes.join');
  return (
    <Panel title={t('title')} lead={t('lead')}>
      <Form action="/join" prefetch={false} className="space-y-4">
        <label className="block space-y-1.5">
          <span className="block text-sm font-medium">{t('code')}</span>
          <input
            name="code"
            required
            defaultValue={code}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            className="field font-mono"
          />
        </label>
        {error && <Notice tone="bad">{error}</Notice>}
        <button className={`${buttonClass('primary')} h-10 w-full`}>{t('find')}</button>
      </Form>
    </Panel>
  );
}

/** A link only names the class. Joining takes a click, since it shows one's work to the class's staff. */
export default async function JoinPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { services, person, locale } = await getVisit();
  if (!person) return askToSignIn('/join');
  const code = String((await searchParams).code ?? '');
  if (code.trim() === '') return <CodeForm code="" />;
  const found = await findClassByCode(services, person, code).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    return translateRefusal(error, locale);
  });
  if (typeof found === 'string') return <CodeForm code={code} error={found} />;
  if (person.memberships.some(({ classId }) => classId === found.id))
    redirect(`/classes/${found.id}`);
  const t = await getTranslations('classes.join');
  return (
    <Panel title={<span className="wrap-anywhere">{found.name}</span>} lead={t('consent')}>
      <BrowserMessages part="classes">
        <JoinButton code={code} />
      </BrowserMessages>
    </Panel>
  );
}
