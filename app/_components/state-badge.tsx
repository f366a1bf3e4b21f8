import clsx from 'clsx';
import { Archive, Globe, PencilLine } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

const ICONS = { draft: PencilLine, published: Globe, archived: Archive };

export function StateBadge({ state }: { state: keyof typeof ICONS }): ReactNode {
  const t = useTranslations('states');
  const Icon = ICONS[state];
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 rounded-full border px-2 py-0.5 text-xs font-medium tracking-normal whitespace-nowrap',
        state === 'published' ? 'text-good' : 'text-muted',
      )}
    >
      <Icon className="size-3" />
      {t(state)}
    </span>
  );
}
