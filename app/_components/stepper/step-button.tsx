import { Footprints } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../button';

/** Null while there is no code to step through. */
export function StepButton({ onClick }: { onClick: (() => void) | null }): ReactNode {
  const t = useTranslations('stepper');
  return (
    <Button icon={Footprints} disabled={!onClick} onClick={() => onClick?.()}>
      {t('open')}
    </Button>
  );
}
