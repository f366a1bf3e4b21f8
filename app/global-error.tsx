'use client';

import './globals.css';
import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';
import en from '@/lib/i18n/messages/en/error.json';
import ko from '@/lib/i18n/messages/ko/error.json';
import ErrorPage from './error';

/** Stands in for a layout that failed, as when the database is away, so it brings its own words. */
export default function GlobalError(): ReactNode {
  const isKorean = globalThis.navigator?.language?.startsWith('ko');
  const locale = isKorean ? 'ko' : 'en';
  return (
    <html lang={locale}>
      <body>
        <title>Nemo Judge</title>
        <NextIntlClientProvider locale={locale} messages={{ error: isKorean ? ko : en }}>
          <main>
            <ErrorPage />
          </main>
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
