'use client';

import { NextIntlClientProvider, useLocale, useMessages } from 'next-intl';
import { type ReactNode, useMemo } from 'react';

/** Takes one string, since React would spend milliseconds of every page on walking an object. */
export function AddedMessages({
  json,
  children,
}: {
  json: string;
  children: ReactNode;
}): ReactNode {
  const inherited = useMessages();
  const messages = useMemo(
    () => ({ ...inherited, ...(JSON.parse(json) as object) }),
    [inherited, json],
  );
  return (
    <NextIntlClientProvider locale={useLocale()} messages={messages}>
      {children}
    </NextIntlClientProvider>
  );
}
