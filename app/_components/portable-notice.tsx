import { Info } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

export function PortableNotice(): ReactNode {
  const t = useTranslations('nav');
  return (
    <aside className="flex shrink-0 gap-2 border-b bg-accent/8 px-4 py-1.5 text-xs">
      <Info className="size-4 shrink-0 text-accent" />
      {t('portable')}
    </aside>
  );
}
