import clsx from 'clsx';
import {
  CalendarPlus,
  CircleMinus,
  Clock,
  Hourglass,
  type LucideIcon,
  Pencil,
  Play,
  UserPlus,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Grade, GradeMark } from '@/lib/schemas';

export type Mark = GradeMark | 'running';

const LOOKS: Record<Mark, { Icon: LucideIcon; colour: string }> = {
  pending: { Icon: Hourglass, colour: 'text-bad' },
  overridden: { Icon: Pencil, colour: 'text-accent' },
  excused: { Icon: CircleMinus, colour: 'text-accent' },
  late: { Icon: Clock, colour: 'text-warn' },
  extended: { Icon: CalendarPlus, colour: 'text-good' },
  joinedLate: { Icon: UserPlus, colour: 'text-muted' },
  running: { Icon: Play, colour: 'text-muted' },
};

export function marksOf({ marks, stage }: Pick<Grade, 'marks' | 'stage'>): Mark[] {
  return stage === 'running' ? [...marks, stage] : marks;
}

/** A set that has not opened, or that the learner is excused from, has no score to show. */
export function hasScore({ marks, stage }: Pick<Grade, 'marks' | 'stage'>): boolean {
  return marks.includes('overridden') || (stage !== 'scheduled' && !marks.includes('excused'));
}

export function useMarkName(): (mark: Mark) => string {
  const t = useTranslations('classes.grades');
  return (mark) => (mark === 'running' ? t('stages.running') : t(`marks.${mark}`));
}

export function MarkIcon({ mark }: { mark: Mark }): ReactNode {
  const { Icon, colour } = LOOKS[mark];
  return <Icon className={clsx('size-3.5 shrink-0', colour)} />;
}

export function MarkList({ marks }: { marks: Mark[] }): ReactNode {
  const nameOf = useMarkName();
  return (
    <span className="flex flex-wrap gap-x-3 gap-y-1 text-xs font-normal text-muted empty:hidden">
      {marks.map((mark) => (
        <span key={mark} className="flex items-center gap-1">
          <MarkIcon mark={mark} />
          {nameOf(mark)}
        </span>
      ))}
    </span>
  );
}

export function MarkLegend(): ReactNode {
  return <MarkList marks={Object.keys(LOOKS) as Mark[]} />;
}
