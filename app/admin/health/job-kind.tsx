import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Messages } from '@/lib/i18n/messages';

/** A kind that has no translation is shown as it is stored. */
export function JobKind({ kind }: { kind: string }): ReactNode {
  const t = useTranslations('admin.people.health.kinds');
  const key = kind as keyof Messages['admin']['people']['health']['kinds'];
  return t.has(key) ? t(key) : kind;
}
