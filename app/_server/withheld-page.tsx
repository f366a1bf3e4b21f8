import { LockKeyhole } from 'lucide-react';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { isRefusal, type Refusal } from '@/lib/base/refusal';
import { translateRefusal } from '@/lib/base/translate-refusal';
import { EmptyState } from '../_components/feedback';
import { Page } from '../_components/page';
import { orNotFound } from './visit';

/** `orNotFound`, for what a set may withhold. Give the refusal to `WithheldPage`. */
export function orWithheld<Found>(lookup: Promise<Found>): Promise<Found | Refusal> {
  return orNotFound(lookup).catch((error: unknown) => {
    if (isRefusal(error) && error.status === 403) return error;
    throw error;
  });
}

/** In place of a page that a set withholds. It says until when. */
export async function WithheldPage({ refusal }: { refusal: Refusal }): Promise<ReactNode> {
  const t = await getTranslations('withheld');
  return (
    <Page title={t('title')}>
      <div className="card">
        <EmptyState icon={LockKeyhole}>{translateRefusal(refusal, await getLocale())}</EmptyState>
      </div>
    </Page>
  );
}
