import { Circle, CircleCheck, CircleDashed, Clock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

const ICONS = {
  solved: <CircleCheck className="size-4 text-good" />,
  late: <Clock className="size-4 text-warn" />,
  tried: <CircleDashed className="size-4 text-warn" />,
  untried: <Circle className="size-4 opacity-40" />,
};

export function SolveStatus({ status }: { status: keyof typeof ICONS }): ReactNode {
  const t = useTranslations('boards.states');
  return (
    <span className="flex items-center gap-1.5 whitespace-nowrap text-muted">
      {ICONS[status]}
      <span className="max-sm:sr-only">{t(status)}</span>
    </span>
  );
}
