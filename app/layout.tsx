import 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css';
import './globals.css';
import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { NextIntlClientProvider } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { ThemeProvider } from 'next-themes';
import type { ReactNode } from 'react';
import { countUnread } from '@/lib/feedback/inbox';
import { usesPortableSandbox } from '@/lib/problems/languages';
import { SiteHeader } from './_components/header/site-header';
import { LearnerViewBanner } from './_components/learner-view-banner';
import { PortableNotice } from './_components/portable-notice';
import { BrowserMessages } from './_server/browser-messages';
import { getVisit } from './_server/visit';

export const metadata: Metadata = { title: { default: 'Nemo Judge', template: '%s · Nemo Judge' } };

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const { services, person, locale } = await getVisit();
  const nonce = (await headers()).get('x-nonce') ?? undefined;
  const t = await getTranslations('common');
  const unread = person && (await countUnread(services.db, person));
  return (
    <html lang={locale} suppressHydrationWarning>
      <body className="flex h-dvh flex-col">
        <NextIntlClientProvider messages={{}}>
          <BrowserMessages part="site">
            <ThemeProvider attribute="class" nonce={nonce} disableTransitionOnChange>
              <a
                href="#content"
                className="card fixed top-1.5 left-2 z-50 px-3 py-2 text-sm font-medium not-focus:-translate-y-20"
              >
                {t('skip')}
              </a>
              <SiteHeader person={person} unread={unread} />
              {person?.learnerViewOf && <LearnerViewBanner classId={person.learnerViewOf} />}
              {usesPortableSandbox(services) && <PortableNotice />}
              <main
                id="content"
                tabIndex={-1}
                className="relative min-h-0 flex-1 overflow-y-auto outline-none"
              >
                {children}
              </main>
            </ThemeProvider>
          </BrowserMessages>
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
