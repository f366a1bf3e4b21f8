import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { WATCHED_FRAMES } from '@/judge/contract/recording/recording';
import { labelOfNode, nodeKindOf } from './reading/nodes';
import type { Position, RecordedRun } from './reading/recorded-run';
import { stackRowsOf } from './reading/stack-rows';

const ROW = 'block w-full rounded-md px-2 py-1 text-left text-xs hover:bg-sunken';

interface CallStackProps {
  run: RecordedRun;
  position: Position;
  onDepth: (depth: number) => void;
}

export function CallStack({
  run,
  position: { step, depth: chosen },
  onDepth,
}: CallStackProps): ReactNode {
  const t = useTranslations('stepper');
  const deepest = run.steps[step].depth;

  function callAt(depth: number): ReactNode {
    const frame = run.frameAt(step, depth);
    const line = run.lineAt({ step, depth });
    if (!frame || (depth === 0 && line === null)) return null;
    // They tell the calls of one function apart.
    const values = frame.variables.flatMap(([name, cell]) => {
      if (typeof cell === 'string') return `${name}=${cell}`;
      const object = run.objectAt(step, cell);
      return object && nodeKindOf(object) ? `${name}→${labelOfNode(object)}` : [];
    });
    return (
      <li key={depth}>
        <button
          type="button"
          aria-pressed={depth === chosen}
          onClick={() => onDepth(depth)}
          className={`${ROW} aria-pressed:bg-accent/10`}
        >
          <span className="flex justify-between gap-2">
            <span className="truncate font-mono font-semibold">
              {depth > 0 ? frame.name : t('topLevel')}
            </span>
            <span className="shrink-0 text-muted">{line !== null && t('line', { line })}</span>
          </span>
          <span className="block truncate font-mono text-[11px] text-muted">
            {depth > 0 && values.join(' ')}
          </span>
        </button>
      </li>
    );
  }

  return (
    <section aria-label={t('calls')} className="space-y-1">
      <h3 className="caption">{t('calls')}</h3>
      <ol>
        {stackRowsOf(deepest, chosen).map((row) =>
          'depth' in row ? (
            callAt(row.depth)
          ) : (
            <li key={row.innermost > chosen ? 'inner' : 'outer'}>
              {/* Halving reaches any of 10,000 calls in 14 clicks. */}
              <button
                type="button"
                title={t('middleCall')}
                onClick={() => onDepth((row.innermost + row.outermost) >> 1)}
                className={`${ROW} text-muted`}
              >
                {t('moreCalls', { count: row.innermost - row.outermost + 1 })}
              </button>
            </li>
          ),
        )}
      </ol>
      {chosen > 0 && deepest - chosen >= WATCHED_FRAMES && (
        <p className="text-xs text-muted">{t('farOut', { count: WATCHED_FRAMES })}</p>
      )}
    </section>
  );
}
