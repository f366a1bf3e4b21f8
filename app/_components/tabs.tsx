'use client';

import { Tabs as RadixTabs } from 'radix-ui';
import type { ReactNode } from 'react';

interface TabsProps<Id extends string> {
  /** The content of one that `isKept` keeps its state while another is selected. */
  tabs: { id: Id; label: ReactNode; content: ReactNode; isKept?: true }[];
  selected: Id;
  onSelect: (id: Id) => void;
  /** Sits at the far end of the row of tabs. */
  action?: ReactNode;
}

/** Fills its parent; the content scrolls under the tabs. */
export function Tabs<Id extends string>({
  tabs,
  selected,
  onSelect,
  action,
}: TabsProps<Id>): ReactNode {
  return (
    <RadixTabs.Root
      value={selected}
      onValueChange={(id) => onSelect(id as Id)}
      className="flex h-full flex-col"
    >
      <div className="flex h-11 shrink-0 items-center border-b px-2">
        <RadixTabs.List className="flex h-full flex-1 overflow-x-auto">
          {tabs.map(({ id, label }) => (
            <RadixTabs.Trigger
              key={id}
              value={id}
              className="flex items-center gap-1.5 border-b-2 border-transparent px-3 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink data-[state=active]:border-accent data-[state=active]:text-ink"
            >
              {label}
            </RadixTabs.Trigger>
          ))}
        </RadixTabs.List>
        {action}
      </div>
      {tabs.map(({ id, content, isKept }) => (
        <RadixTabs.Content
          key={id}
          value={id}
          forceMount={isKept}
          hidden={id !== selected}
          className="relative min-h-0 flex-1 overflow-auto -outline-offset-2"
        >
          {content}
        </RadixTabs.Content>
      ))}
    </RadixTabs.Root>
  );
}
