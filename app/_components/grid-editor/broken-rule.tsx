import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Note } from '@/judge/contract/note';
import { Notice } from '../feedback';

/** The validator's complaint about an input, worded in the browser. */
export function BrokenRule({ note: { key, params } }: { note: Note }): ReactNode {
  const t = useTranslations('judge');
  return <Notice tone="bad">{t(key, params)}</Notice>;
}
