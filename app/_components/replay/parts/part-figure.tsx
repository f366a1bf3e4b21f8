import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Part, PartOf } from '@/judge/contract/replay-parts';
import { labelOf } from '../../pictures/cells';
import { EmptyValue } from '../../pictures/empty-value';
import { Figure } from '../../pictures/figure';
import type { Palette } from '../../pictures/palette';
import { IndexedGrid } from '../../stepper/values/indexed-grid';
import { IndexedRow } from '../../stepper/values/indexed-row';
import { ListPicture } from '../../stepper/values/list-picture';
import { TreeWithPointers } from '../../stepper/values/tree-with-pointers';
import { Bars } from './bars';
import { axisOf, cellsOf, chainOf, gridOf, itemsOf, treeOf } from './shown';

interface PartProps<Shown = Part> {
  part: Shown;
  palette: Palette;
  /** The least width of a cell in a row, in pixels. */
  cellWidth: number;
}

function Row({ part, ...look }: PartProps<PartOf<'array' | 'stack' | 'queue'>>): ReactNode {
  const t = useTranslations('replayParts.ends');
  const axis = axisOf(part);
  const row = { ...look, items: itemsOf(part), named: (part.mark ?? []).map((index) => [index]) };
  if (part.kind === 'array')
    return <IndexedRow kind="array" {...row} axis={axis} range={part.range} />;
  const end = { name: t(part.kind), index: part.kind === 'stack' ? axis.length - 1 : 0 };
  return (
    <IndexedRow kind="array" {...row} axis={{ ...axis, pointers: [end] }} hasIndices={false} />
  );
}

function Drawing({ part, ...look }: PartProps): ReactNode {
  const isEmpty = part.kind === 'tree' ? part.values.every((value) => value === null) : false;
  if (isEmpty || cellsOf(part).length === 0)
    return (
      // As tall as a stack with its tag, so that what follows holds still.
      <div className="h-15 p-1.5">
        <EmptyValue />
      </div>
    );
  switch (part.kind) {
    case 'bars':
      return <Bars part={part} />;
    case 'list':
      return <ListPicture chains={[chainOf(part)]} />;
    case 'tree':
      return <TreeWithPointers {...treeOf(part)} />;
    case 'grid': {
      const { rowHeadings, columnHeadings } = part;
      return (
        <IndexedGrid
          {...gridOf(part)}
          {...{ rowHeadings, columnHeadings }}
          palette={look.palette}
        />
      );
    }
    default:
      return <Row part={part} {...look} />;
  }
}

/** What the drawing shows by its looks alone, for a screen reader. */
function Emphasis({ part }: { part: Part }): ReactNode {
  const t = useTranslations('replayParts.spoken');
  const sentence = (key: 'mark' | 'dimmed', values: string[]) =>
    values.length > 0 && t(key, { values: values.join(', ') });

  function sentences(): (string | false | undefined)[] {
    if (part.kind === 'grid') {
      const places = (part.mark ?? []).map((place) => `[${place.join('][')}]`);
      return [sentence('mark', places)];
    }
    const offset = (part.kind === 'array' && part.offset) || 0;
    const valuesAt = (indices: number[] = []) =>
      part.values.flatMap((value, at) => (indices.includes(offset + at) ? labelOf(value) : []));
    const range = 'range' in part && part.range;
    return [
      range && t('range', { first: range[0], last: range[1] }),
      sentence('mark', valuesAt(part.mark)),
      sentence('dimmed', valuesAt(part.dimmed)),
    ];
  }
  return <p className="sr-only">{sentences().filter(Boolean).join(' ')}</p>;
}

/** The index to keep in view. A grid sees to that itself. */
function focusOf(part: Part): number | undefined {
  if (part.kind === 'grid') return undefined;
  const pointed = Object.values(('pointers' in part && part.pointers) || {});
  return [...(part.changed ?? []), ...(part.mark ?? []), ...pointed].find((at) => at !== null);
}

/** One part of a frame, under its label. */
export function PartFigure({ part, ...look }: PartProps): ReactNode {
  const locale = useLocale();
  const holder = useRef<HTMLDivElement>(null);
  const focus = focusOf(part);
  useEffect(() => {
    const shape = holder.current?.querySelector(`[data-part="${focus}"]`);
    const sheet = shape?.closest('[role=img]');
    if (!shape || !sheet) return;
    // Unlike `scrollIntoView`, this leaves the page where it is.
    const [inner, outer] = [shape, sheet].map((each) => each.getBoundingClientRect());
    if (inner.left < outer.left || inner.right > outer.right)
      sheet.scrollLeft += inner.left - outer.left - outer.width / 2;
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      sheet.scrollTop += inner.top - outer.top - outer.height / 2;
  }, [focus]);

  const unset = Object.entries(('pointers' in part && part.pointers) || {}).flatMap(
    ([name, index]) => (index === null ? `${name} → null` : []),
  );
  return (
    <Figure label={typeof part.label === 'string' ? part.label : part.label[locale]}>
      <div ref={holder} className="relative">
        {(part.kind === 'list' || unset.length > 0) && (
          <p className="min-h-4 pl-1.5 font-mono text-xs text-muted">{unset.join(', ')}</p>
        )}
        <Drawing part={part} {...look} />
        <Emphasis part={part} />
      </div>
    </Figure>
  );
}
