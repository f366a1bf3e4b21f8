import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  bad: { Icon: CircleAlert, box: 'bg-bad/8', icon: 'text-bad' },
  good: { Icon: CircleCheck, box: 'bg-good/8', icon: 'text-good' },
  info: { Icon: Info, box: 'bg-accent/8', icon: 'text-accent' },
};

export function Notice({
  tone,
  action,
  children,
}: {
  tone: keyof typeof TONES;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={clsx('flex gap-2 rounded-lg px-3 py-2 text-sm', box)}
    >
      <Icon className={clsx('mt-0.5 size-4 shrink-0', icon)} />
      <div className="min-w-0 flex-1 wrap-anywhere whitespace-pre-wrap">{children}</div>
      {action && <div className="-my-1.5 -mr-2.5 self-center">{action}</div>}
    </div>
  );
}

export function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-center gap-2 text-sm text-muted">
      <LoaderCircle className="size-4 shrink-0 animate-spin" />
      {children}
    </p>
  );
}

export function EmptyState({
  icon: Icon,
  children,
}: {
  icon: LucideIcon;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-col items-center gap-3 px-6 py-10 text-center text-sm text-muted">
      <Icon className="size-7" strokeWidth={1.5} />
      {children}
    </div>
  );
}
