// The editors that have a line of fields for each item.
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Draft } from '@/judge/contract/conform/draft';
import { optionOf } from '@/judge/contract/input/parts';
import type { ChoiceStructure, Field, SequenceStructure } from '@/judge/contract/input/structure';
import { compareValues, isScalarOfKind, type Value } from '@/judge/contract/value';
import { cellWidthOf } from '../pictures/cells';
import { shownName } from '../pictures/drawing/forms';
import {
  type Interval,
  layOutIntervals,
  MOST_INTERVALS,
} from '../pictures/drawing/interval-layout';
import { IntervalsPicture } from '../pictures/intervals-picture';
import { CellField, textOf } from './cell-field';
import { ItemList, type Noun } from './item-list';
import type { PartProps } from './part';

const FIELD_CLASS = 'h-8 rounded-lg border bg-surface px-1.5 text-[13px]';
const LEAST_FIELD_WIDTH = 48;
/** A column is as wide as its longest value among this many rows. */
const MEASURED_ROWS = 1000;

interface TableEditorProps extends PartProps {
  noun: Noun;
  /** For the first columns, where the spec has not named them. */
  headings?: string[];
  onRemove?: (rest: Value[]) => void;
}

/** Rows of a fixed width. */
export function TableEditor({ headings = [], ...props }: TableEditorProps): ReactNode {
  const { structure, items, path, editing } = props;
  const { item } = structure;
  const fields: Field[] =
    item.kind === 'tuple'
      ? item.fields
      : headings.map(() => ({ name: '', structure: (item as SequenceStructure).item }));
  const columns = fields.map(({ name, structure }, column) => {
    const own = shownName(name);
    const heading = own || (headings.at(column) ?? '');
    const values = (items as Value[][]).slice(0, MEASURED_ROWS).map((row) => row[column]);
    const width = cellWidthOf([[heading, ...values]], LEAST_FIELD_WIDTH);
    return { structure, heading, width, suffix: own ? `.${own}` : `[${column}]` };
  });
  const header = (
    <div aria-hidden className="flex gap-1">
      {columns.map(({ heading, width }, column) => (
        <span key={column} style={{ width }} className="index text-center">
          {heading}
        </span>
      ))}
    </div>
  );
  return (
    <ItemList {...props} header={header}>
      {(row, index, place) => (
        <div className="flex gap-1">
          {columns.map(({ structure, width, suffix }, column) => (
            <CellField
              key={column}
              aria-label={place + suffix}
              structure={structure}
              value={row[column]}
              onValue={(value) => editing.put([...path, index, column], value)}
              style={{ width }}
              className={`${FIELD_CLASS} text-center`}
            />
          ))}
        </div>
      )}
    </ItemList>
  );
}

export function IntervalsEditor(props: PartProps): ReactNode {
  const t = useTranslations('gridEditor.columns');
  const rows = props.items as Value[][];
  // One that is being typed may be no interval yet.
  const drawn = (rows.length > MOST_INTERVALS ? [] : rows).filter(
    (row) => row.every((end) => isScalarOfKind(end, 'float')) && compareValues(row[0], row[1]) <= 0,
  );
  return (
    <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
      <TableEditor {...props} noun="interval" headings={[t('start'), t('end')]} />
      {drawn.length > 0 && (
        <div className="max-w-full pt-5">
          <IntervalsPicture layout={layOutIntervals(drawn as Interval[])} />
        </div>
      )}
    </div>
  );
}

/** The calls of a class, or commands on stdin. */
export function CallsEditor(props: PartProps & { noun: 'call' | 'command' }): ReactNode {
  const t = useTranslations('gridEditor');
  const { structure, items, path, editing, noun } = props;
  const choice = structure.item as ChoiceStructure;
  const fieldsOf = (word: Value) => optionOf(choice, word)?.fields ?? [];

  /** An argument stays if the other method has one of its name. */
  function choose(index: number, word: string): void {
    const [former, ...given] = items[index] as Value[];
    const names = fieldsOf(former).map(({ name }) => name);
    const kept = fieldsOf(word).map(({ name }): Draft => given[names.indexOf(name)]);
    editing.resize(path, (items as Draft[]).with(index, [word, ...kept]));
  }

  return (
    <ItemList {...props}>
      {([word, ...given], index, place) => (
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <select
            aria-label={t('word', { noun, place })}
            value={word as string}
            onChange={({ target }) => choose(index, target.value)}
            className={`${FIELD_CLASS} max-w-full font-mono`}
          >
            {choice.options.map(({ word }) => (
              <option key={word}>{word}</option>
            ))}
          </select>
          {fieldsOf(word).map(({ name, structure }, column) => (
            <label key={name} className="flex max-w-full items-center gap-1">
              <span className="index">{name}</span>
              <CellField
                aria-label={`${place}.${name}`}
                structure={structure}
                value={given[column]}
                onValue={(value) => editing.put([...path, index, column + 1], value)}
                style={{ width: cellWidthOf([[textOf(given[column])]], LEAST_FIELD_WIDTH) + 4 }}
                className={`${FIELD_CLASS} min-w-0 text-center`}
              />
            </label>
          ))}
        </div>
      )}
    </ItemList>
  );
}
