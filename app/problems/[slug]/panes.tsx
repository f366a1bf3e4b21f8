import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';

const SIDES = ['problem', 'code', 'results'] as const;
export type Side = (typeof SIDES)[number];

interface PanesProps {
  problem: ReactNode;
  editor: ReactNode;
  results: ReactNode;
  /** Above the panes, so that a phone shows them on every side. */
  warnings: ReactNode;
  /** The problem's pane shows the steps, and is named so. */
  isStepping: boolean;
  /** A narrow screen shows one pane at a time. */
  side: Side;
  onSide: (side: Side) => void;
}

const SEPARATOR =
  'rounded-full transition-colors hover:bg-accent/40 data-[separator=active]:bg-accent';

const HIDE_THE_OTHERS: Record<Side, string> = {
  problem: 'max-md:[&_#pane-work]:hidden!',
  code: 'max-md:[&_:is(#pane-problem,#pane-results)]:hidden!',
  results: 'max-md:[&_:is(#pane-problem,#pane-code)]:hidden!',
};

/** Each pane's share is its flex-grow, and a lone share below 1 would leave a gap. */
const FILL_ALONE = 'max-md:*:grow!';

function Pane({ children }: { children: ReactNode }): ReactNode {
  return <div className="card h-full overflow-hidden">{children}</div>;
}

export function Panes({
  problem,
  editor,
  results,
  warnings,
  isStepping,
  side,
  onSide,
}: PanesProps): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex h-full flex-col gap-1.5 p-1.5">
      <Tabs.Root
        value={side}
        onValueChange={(chosen) => onSide(chosen as Side)}
        className="md:hidden"
      >
        <Tabs.List className="flex gap-1.5">
          {SIDES.map((each) => (
            <Tabs.Trigger
              key={each}
              value={each}
              aria-controls={`pane-${each}`}
              className="h-9 grow rounded-lg border bg-surface px-3 text-sm font-medium aria-selected:border-accent aria-selected:text-accent"
            >
              {t(each === 'problem' && isStepping ? 'stepper.title' : `workspace.sides.${each}`)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </Tabs.Root>
      {warnings}
      <Group className={clsx('min-h-0 flex-1', FILL_ALONE, HIDE_THE_OTHERS[side])}>
        <Panel id="pane-problem" defaultSize="42%" minSize="20%">
          <Pane>{problem}</Pane>
        </Panel>
        <Separator
          aria-label={t('workspace.resize')}
          className={clsx(SEPARATOR, 'w-1.5 max-md:hidden')}
        />
        <Panel id="pane-work" defaultSize="58%" minSize="35%">
          <Group orientation="vertical" className={FILL_ALONE}>
            <Panel id="pane-code" defaultSize="50%" minSize="15%">
              <Pane>{editor}</Pane>
            </Panel>
            <Separator
              aria-label={t('workspace.resize')}
              className={clsx(SEPARATOR, 'h-1.5 max-md:hidden')}
            />
            <Panel id="pane-results" defaultSize="50%" minSize="10%">
              <Pane>{results}</Pane>
            </Panel>
          </Group>
        </Panel>
      </Group>
    </div>
  );
}
