import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import type { EnrolledMember } from '@/lib/schemas';

/** A name in a list may be that of a stranger's account, which must not pass unnoticed among 500 rows. */
export function AccountCounts({ items }: { items: EnrolledMember[] }): ReactNode {
  const t = useTranslations('admin.memberList');
  const named = (wanted: EnrolledMember['account']) =>
    items.filter(({ account }) => account === wanted).map(({ username }) => username);
  const existing = named('existing');
  const counts = { new: named('new').length, member: named('member').length };
  return (
    <Notice tone="info">
      {t('counts', { ...counts, existing: existing.length })}
      {existing.length > 0 && ` ${t('checkExisting', { names: existing.join(', ') })}`}
    </Notice>
  );
}
