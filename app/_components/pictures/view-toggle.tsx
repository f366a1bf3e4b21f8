'use client';

import { Grid2x2, Type } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useSyncExternalStore } from 'react';
import { recall, remember } from '@/app/_client/browser-storage';

export type View = 'picture' | 'text';

const ICONS = { picture: Grid2x2, text: Type };
const listeners = new Set<() => void>();
let chosen: View | undefined;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function choose(view: View): void {
  chosen = view;
  remember('view', view);
  for (const listener of listeners) listener();
}

/** How this person likes to read cases. One choice holds for the whole site. */
export function usePreferredView(): View {
  return useSyncExternalStore(
    subscribe,
    () => (chosen ??= recall('view') === 'text' ? 'text' : 'picture'),
    () => 'picture',
  );
}

export function ViewToggle({
  view,
  onView,
}: {
  view: View;
  onView: (view: View) => void;
}): ReactNode {
  const t = useTranslations('picture.views');
  return (
    <div className="flex shrink-0 rounded-lg bg-sunken p-0.5">
      {(['picture', 'text'] as const).map((each) => {
        const Icon = ICONS[each];
        return (
          <button
            key={each}
            type="button"
            aria-label={t(each)}
            title={t(each)}
            aria-pressed={each === view}
            onClick={() => onView(each)}
            className="grid size-7 place-items-center rounded-md text-muted hover:text-ink aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:shadow-sm"
          >
            <Icon className="size-4" />
          </button>
        );
      })}
    </div>
  );
}

export function PreferredViewToggle(): ReactNode {
  return <ViewToggle view={usePreferredView()} onView={choose} />;
}
