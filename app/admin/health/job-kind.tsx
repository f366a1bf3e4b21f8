import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { QueueKind } from '@/lib/jobs/kinds';

/** A kind with no label in `health.json` does not compile. One that is gone is shown as it is stored. */
export function JobKind({ kind }: { kind: string }): ReactNode {
  const t = useTranslations('admin.people.health.kinds');
  const key = kind as QueueKind;
  return t.has(key) ? t(key) : kind;
}
