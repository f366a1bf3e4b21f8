import clsx from 'clsx';
import { CopyPlus, Plus, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Draft } from '@/judge/contract/conform/draft';
import type { Value } from '@/judge/contract/value';
import { Button, IconButton } from '../button';
import { stepFrom } from './edits';
import type { PartProps } from './part';
import { Pager } from './stepper';

const PAGE = 20;

export type Noun = 'row' | 'edge' | 'interval' | 'call' | 'command' | 'case' | 'item';

interface ItemListProps extends PartProps {
  noun: Noun;
  /** Above the items, in line with them. */
  header?: ReactNode;
  /** By default, the rest of the input follows the shorter array. */
  onRemove?: (rest: Value[]) => void;
  /** `place` names the item. */
  children: (item: Value[], index: number, place: string) => ReactNode;
}

/** One item below another, each with a button that removes it, and then a button that adds one. */
export function ItemList(props: ItemListProps): ReactNode {
  const { name, structure, items, path, editing, noun, header, children } = props;
  const { onRemove = (rest) => editing.resize(path, rest) } = props;
  const t = useTranslations();
  const [wished, setWished] = useState(0);
  const adder = useRef<HTMLButtonElement>(null);
  const { size, distinct, graph } = structure;
  const inView = Math.max(0, Math.min(wished, items.length - 1));
  const from = inView - (inView % PAGE);
  // The constructor is call 0.
  const first = Number(noun === 'case' || noun === 'call');
  const [canShrink, canGrow] = ([-1, 1] as const).map(
    (direction) => stepFrom(items.length, size, direction) !== null,
  );

  function insertAfter(index: number): void {
    const added = distinct || graph ? undefined : items.at(index);
    if (editing.resize(path, (items as Draft[]).toSpliced(index + 1, 0, added)))
      setWished(index + 1);
  }

  function remove(index: number): void {
    flushSync(() => onRemove(items.toSpliced(index, 1)));
    // The button that was pressed is gone, or can do no more.
    if (index === items.length - 1 || items.length - 1 <= size.min) adder.current?.focus();
  }

  return (
    <div role="group" aria-label={name} className="max-w-full min-w-0 space-y-1">
      <div className="overflow-x-auto p-[3px] empty:hidden">
        {items.length > 0 && header && <div className="pl-6.5">{header}</div>}
        {items.slice(from, from + PAGE).map((item, offset) => {
          const [index, number] = [from + offset, first + from + offset];
          const place = noun === 'case' ? t('picture.case', { number }) : `${name}[${number}]`;
          return (
            <div
              key={index}
              role="group"
              aria-label={place}
              className="flex items-start gap-1 py-px"
            >
              <span aria-hidden className="index mt-2 min-w-5.5 pr-1 text-right">
                {number}
              </span>
              <div className={clsx(header ? 'shrink-0' : 'min-w-0 flex-1')}>
                {children(item as Value[], index, place)}
              </div>
              {structure.item.kind === 'choice' && (
                <IconButton
                  label={t('gridEditor.repeat', { place })}
                  icon={CopyPlus}
                  disabled={!canGrow}
                  onClick={() => insertAfter(index)}
                />
              )}
              {size.min < size.max && (
                <IconButton
                  label={t('gridEditor.remove', { place })}
                  icon={X}
                  disabled={!canShrink}
                  onClick={() => remove(index)}
                />
              )}
            </div>
          );
        })}
      </div>
      <div className="flex flex-wrap items-center gap-x-2">
        {size.min < size.max && (
          <Button
            ref={adder}
            variant="quiet"
            icon={Plus}
            disabled={!canGrow}
            onClick={() => insertAfter(items.length - 1)}
          >
            {t('gridEditor.add', { noun })}
          </Button>
        )}
        <Pager from={from} size={PAGE} count={items.length} onGoTo={setWished} />
      </div>
    </div>
  );
}
