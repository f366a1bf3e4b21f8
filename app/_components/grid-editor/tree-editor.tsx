import clsx from 'clsx';
import { Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { LevelOrder } from '@/judge/contract/binary-tree';
import { excerpt } from '@/judge/contract/excerpt';
import { lengthOf } from '@/judge/contract/input/parts';
import type { TreeStructure } from '@/judge/contract/input/structure';
import { Button } from '../button';
import { asText } from '../pictures/drawing/draw-value';
import { layOutTree, MOST_TREE_NODES } from '../pictures/drawing/tree-layout';
import { NODE_COLOURS } from '../pictures/palette';
import { Picture } from '../pictures/picture';
import { Branches } from '../pictures/tree-picture';
import { CELL_CLASS, CellField } from './cell-field';
import { withLeaf, withNodeValue, withoutSubtree } from './node-edits';
import type { PartProps } from './part';

const CENTRED = 'absolute -translate-1/2 rounded-full';

/** Each node is a field, and each free place a button. */
export function TreeEditor({
  name,
  structure,
  items,
  path,
  editing,
}: PartProps<TreeStructure>): ReactNode {
  const t = useTranslations('gridEditor');
  const [selectedRoute, select] = useState<string | null>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const order = items as LevelOrder;
  const count = lengthOf(order, structure);
  if (count > MOST_TREE_NODES) {
    return (
      <div className="space-y-1">
        <Picture drawing={asText(order)} />
        <p className="text-xs text-muted">{t('tooLarge')}</p>
      </div>
    );
  }
  const canGrow = count < Math.min(MOST_TREE_NODES, structure.size.max);
  const layout = layOutTree(order, () => canGrow);
  const { nodes, nodeWidth, width, height } = layout;
  const selected = nodes.find(({ route, label }) => route === selectedRoute && label !== null);
  const placeOf = (route: string) =>
    [name, ...[...route].map((side) => (side === '0' ? 'left' : 'right'))].join('.');

  /** What was pressed is gone, so the focus goes to what took its place. */
  function change(route: string, next: LevelOrder): void {
    flushSync(() => editing.resize(path, next));
    sheet.current?.querySelector<HTMLElement>(`[data-route="${route}"]`)?.focus();
  }

  return (
    <div role="group" aria-label={name} className="space-y-1">
      <div className="overflow-x-auto">
        <div ref={sheet} style={{ width, height }} className="relative">
          <svg aria-hidden width={width} height={height}>
            <Branches {...layout} />
          </svg>
          {nodes.map(({ route, label, x: left, y: top }) =>
            label === null ? (
              <button
                key={route}
                type="button"
                data-route={route}
                aria-label={t('addNode', { place: placeOf(route) })}
                title={t('addNode', { place: placeOf(route) })}
                onClick={() => change(route, withLeaf(order, route, structure))}
                style={{ left, top }}
                className={`${CENTRED} grid size-6.5 place-items-center border border-dashed border-muted/60 bg-surface text-muted hover:border-accent hover:text-accent`}
              >
                <Plus className="size-3.5" />
              </button>
            ) : (
              <span key={route} onFocus={() => select(route)}>
                <CellField
                  data-route={route}
                  aria-label={placeOf(route)}
                  structure={structure.item}
                  value={label}
                  onValue={(value) => editing.put(path, withNodeValue(order, route, value))}
                  style={{ ...NODE_COLOURS, left, top, width: nodeWidth }}
                  className={clsx(
                    CELL_CLASS,
                    CENTRED,
                    route === selectedRoute && 'ring-2 ring-accent',
                  )}
                  onKeyDown={(event) => {
                    if (event.key !== 'Delete' || !event.shiftKey) return;
                    event.preventDefault();
                    change(route, withoutSubtree(order, route));
                  }}
                />
              </span>
            ),
          )}
        </div>
      </div>
      {count > 0 && (
        <Button
          variant="quiet"
          icon={Trash2}
          disabled={!selected}
          onClick={() => selected && change(selected.route, withoutSubtree(order, selected.route))}
        >
          {selected
            ? t('removeSubtree', { value: excerpt(selected.label ?? '', 12) })
            : t('removeAnySubtree')}
        </Button>
      )}
    </div>
  );
}
