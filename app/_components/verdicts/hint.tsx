import { Lightbulb } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** The sentence that names a mistake. */
export function Hint({ children }: { children: string }): ReactNode {
  const t = useTranslations('counterexample');
  return (
    <p
      role="note"
      aria-label={t('hint')}
      className="flex gap-2 rounded-lg bg-warn/10 px-3 py-2 text-sm wrap-anywhere"
    >
      <Lightbulb className="mt-0.5 size-4 shrink-0 text-warn" />
      {children}
    </p>
  );
}
