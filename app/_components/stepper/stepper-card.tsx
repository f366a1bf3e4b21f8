import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import { IconButton } from '../button';
import { Stepper } from './stepper';
import type { StepperProps } from './stepping';

/** The stepper on a page that has no editor. */
export function StepperCard(
  props: Pick<StepperProps, 'problem' | 'request' | 'onClose'>,
): ReactNode {
  const t = useTranslations('stepper');
  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current?.scrollIntoView({ block: 'nearest' }), [props.request]);
  return (
    <section
      ref={card}
      aria-label={t('title')}
      className="card flex h-[min(44rem,88dvh)] scroll-my-2 flex-col overflow-hidden"
    >
      <header className="flex h-11 shrink-0 items-center justify-between border-b pr-2 pl-4">
        <h2 className="text-sm font-bold">{t('title')}</h2>
        <IconButton label={t('close')} icon={X} onClick={props.onClose} />
      </header>
      <div className="min-h-0 flex-1 overflow-auto">
        <Stepper {...props} />
      </div>
    </section>
  );
}
