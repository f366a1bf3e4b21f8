import clsx from 'clsx';
import {
  Bug,
  CircleCheck,
  CircleX,
  Clock,
  FileWarning,
  type LucideIcon,
  MemoryStick,
  ScrollText,
  ServerCrash,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Verdict } from '@/judge/contract/verdict';

const LOOKS: Record<Verdict, [LucideIcon, string]> = {
  AC: [CircleCheck, 'text-good'],
  WA: [CircleX, 'text-bad'],
  TLE: [Clock, 'text-warn'],
  MLE: [MemoryStick, 'text-warn'],
  OLE: [ScrollText, 'text-warn'],
  RE: [Bug, 'text-bad'],
  CE: [FileWarning, 'text-bad'],
  IE: [ServerCrash, 'text-muted'],
};

interface VerdictLabelProps {
  verdict: Verdict;
  /** `icon` keeps the words for screen readers only. */
  size?: 'icon' | 'normal' | 'large';
}

export function VerdictLabel({ verdict, size = 'normal' }: VerdictLabelProps): ReactNode {
  const t = useTranslations('verdicts');
  const [Icon, colour] = LOOKS[verdict];
  return (
    <span
      className={clsx(
        'relative inline-flex items-center gap-1.5 font-semibold lg:whitespace-nowrap',
        colour,
        size === 'large' && 'text-lg',
      )}
    >
      <Icon className={clsx('shrink-0', size === 'large' ? 'size-5' : 'size-4')} />
      <span className={clsx(size === 'icon' && 'sr-only')}>{t(verdict)}</span>
    </span>
  );
}
