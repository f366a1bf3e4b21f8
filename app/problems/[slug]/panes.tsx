import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';

export type Side = 'problem' | 'code';

interface PanesProps {
  problem: ReactNode;
  editor: ReactNode;
  results: ReactNode;
  /** A narrow screen shows one side at a time. */
  side: Side;
  onSide: (side: Side) => void;
}

const SEPARATOR =
  'rounded-full transition-colors hover:bg-accent/40 data-[separator=active]:bg-accent';

function Pane({ children }: { children: ReactNode }): ReactNode {
  return <div className="card h-full overflow-hidden">{children}</div>;
}

export function Panes({ problem, editor, results, side, onSide }: PanesProps): ReactNode {
  const t = useTranslations('workspace');
  return (
    <div className="flex h-full flex-col gap-1.5 p-1.5">
      <div className="grid shrink-0 grid-cols-2 gap-1.5 md:hidden">
        {(['problem', 'code'] as const).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === side}
            onClick={() => onSide(each)}
            className="h-9 rounded-lg border bg-surface text-sm font-medium aria-pressed:border-accent aria-pressed:text-accent"
          >
            {t(`sides.${each}`)}
          </button>
        ))}
      </div>
      <Group
        className={clsx(
          // Each pane's share is its flex-grow, and a lone share below 1 would leave a gap.
          'min-h-0 flex-1 max-md:*:grow!',
          side === 'code' ? 'max-md:[&>#problem]:hidden!' : 'max-md:[&>#code]:hidden!',
        )}
      >
        <Panel id="problem" defaultSize="42%" minSize="20%">
          <Pane>{problem}</Pane>
        </Panel>
        <Separator aria-label={t('resize')} className={clsx(SEPARATOR, 'w-1.5 max-md:hidden')} />
        <Panel id="code" defaultSize="58%" minSize="35%">
          <Group orientation="vertical">
            <Panel defaultSize="50%" minSize="15%">
              <Pane>{editor}</Pane>
            </Panel>
            <Separator aria-label={t('resize')} className={clsx(SEPARATOR, 'h-1.5')} />
            <Panel defaultSize="50%" minSize="10%">
              <Pane>{results}</Pane>
            </Panel>
          </Group>
        </Panel>
      </Group>
    </div>
  );
}
