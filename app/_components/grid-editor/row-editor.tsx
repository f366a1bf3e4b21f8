import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Draft } from '@/judge/contract/conform/draft';
import type { Value } from '@/judge/contract/value';
import { IconButton } from '../button';
import { cellWidthOf } from '../pictures/cells';
import { EmptyValue } from '../pictures/empty-value';
import { coloursOf, NODE_COLOURS, paletteOf } from '../pictures/palette';
import { ListEnd, NextArrow } from '../pictures/row-picture';
import { CELL_CLASS, CellField, ChoiceCell } from './cell-field';
import { itemAfter, stepFrom } from './edits';
import type { PartProps } from './part';
import { Pager } from './stepper';
import { choicesOf } from './typed-cells';

const PAGE = 64;
const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** An array or a list. Elements are added and removed at a cursor, which starts on the last one in view. */
export function RowEditor({ name, structure, items, path, editing }: PartProps): ReactNode {
  const t = useTranslations('gridEditor');
  const [wished, setWished] = useState(PAGE - 1);
  const row = useRef<HTMLDivElement>(null);
  const { kind, item, size } = structure;
  const isList = kind === 'list';
  const cursor = Math.min(wished, items.length - 1);
  const from = Math.max(0, cursor - (cursor % PAGE));
  const shown = items.slice(from, from + PAGE);
  const palette = paletteOf([shown]);
  const choices = choicesOf(item);
  const place = `${name}[${cursor}]`;

  function add(): void {
    const added = itemAfter(items, cursor, structure);
    if (editing.resize(path, (items as Draft[]).toSpliced(cursor + 1, 0, added)))
      setWished(cursor + 1);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!step || hasModifier) return;
    // In a word, the arrows move the caret until it is at an end.
    const { selectionStart, selectionEnd, value } = event.target as HTMLInputElement;
    const isAtEnd = step < 0 ? selectionStart === 0 : selectionEnd === value.length;
    if (item.kind === 'string' && !isAtEnd) return;
    event.preventDefault();
    flushSync(() => setWished(Math.max(0, cursor + step)));
    row.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  function control(value: Value, index: number): ReactNode {
    const label = `${name}[${index}]`;
    const props = {
      value,
      onValue: (next: Value) => editing.put([...path, index], next),
      tabIndex: index === cursor ? 0 : -1,
      style: {
        ...(isList ? NODE_COLOURS : coloursOf(value, palette)),
        width: cellWidthOf([[value]], 30),
      },
      className: clsx(CELL_CLASS, 'relative', isList ? 'rounded-full' : 'rounded'),
    };
    if (choices) return <ChoiceCell {...props} place={label} choices={choices} />;
    return <CellField {...props} aria-label={label} structure={item} />;
  }

  return (
    <div role="group" aria-label={name} className="flex items-start gap-2 p-[3px]">
      {size.min < size.max && (
        <div className="-my-0.5 flex rounded-lg border">
          <IconButton
            label={t('remove', { place })}
            icon={Minus}
            repeats
            disabled={stepFrom(items.length, size, -1) === null}
            onClick={() => editing.resize(path, items.toSpliced(cursor, 1))}
          />
          <IconButton
            label={cursor < 0 ? t('addFirst', { name }) : t('addAfter', { place })}
            icon={Plus}
            repeats
            disabled={stepFrom(items.length, size, 1) === null}
            onClick={add}
          />
        </div>
      )}
      <div className="min-w-0">
        <div
          ref={row}
          onKeyDown={onKeyDown}
          className={clsx('flex max-w-131 flex-wrap gap-y-1', !isList && 'gap-x-0.5')}
        >
          {items.length === 0 && <EmptyValue />}
          {shown.map((value, offset) => {
            const index = from + offset;
            const select = () => setWished(index);
            return (
              <div key={index} className="flex" onFocus={select} onClick={select}>
                <div className="flex flex-col items-center">
                  {control(value, index)}
                  <span
                    aria-hidden
                    className={clsx('index', index === cursor && 'font-bold text-accent underline')}
                  >
                    {index}
                  </span>
                </div>
                {isList && <NextArrow />}
                {isList && index === items.length - 1 && <ListEnd />}
              </div>
            );
          })}
        </div>
        <Pager from={from} size={PAGE} count={items.length} onGoTo={setWished} />
      </div>
    </div>
  );
}
