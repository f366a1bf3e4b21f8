import { useMessages } from 'next-intl';
import type { ReactNode } from 'react';
import type { QueueKind } from '@/lib/jobs/kinds';

/** A kind that no longer exists is shown as it is stored. */
export function JobKind({ kind }: { kind: string }): ReactNode {
  // The type names any kind that lacks a label in `lib/i18n/messages/*/health.json`.
  const labels: Record<QueueKind, string> = useMessages().admin.people.health.kinds;
  return labels[kind as QueueKind] ?? kind;
}
