import { Clapperboard } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import type { ProblemDetail } from '@/lib/schemas';
import { Button } from '../button';
import { lazyPart } from '../lazy-part';

const ReplayDialog = lazyPart(async () => (await import('./replay-dialog')).ReplayDialog);

/** Nothing for a problem without a tracer, or while an exam withholds replays. */
export function ReplayButton({
  problem,
  input,
}: {
  problem: ProblemDetail;
  input: string;
}): ReactNode {
  const t = useTranslations('replay');
  const [isOpen, setIsOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  if (!problem.hasTracer || problem.withheld.answers) return null;

  function close(): void {
    setIsOpen(false);
    // The dialog holds the focus until it is gone.
    requestAnimationFrame(() => button.current?.focus());
  }

  return (
    <>
      <Button ref={button} icon={Clapperboard} onClick={() => setIsOpen(true)}>
        {t('title')}
      </Button>
      {isOpen && <ReplayDialog problem={problem} input={input} onClose={close} />}
    </>
  );
}
