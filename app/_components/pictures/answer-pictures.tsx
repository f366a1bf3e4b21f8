import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import { parseLiteral } from '@/judge/contract/literal-reader';
import type { Rules } from '@/judge/contract/spec';
import { TextBlock } from '../text-block';
import { type Rows, rowsOf, shapeOfAnswer } from './cells';
import { findDifferingCells, findFirstDifference, hasOneAnswer } from './differences';
import { Figure } from './figure';
import { GridPicture } from './grid-picture';
import { paletteOf } from './palette';
import { TextDifference } from './text-difference';
import { usePreferredView } from './view-toggle';

export interface Answer {
  label: string;
  text: string;
}

interface AnswerPicturesProps {
  rules: Rules;
  /** The reference's, and then the one that is compared with it, if any. */
  answers: Answer[];
  isWrong: boolean;
}

function Legend({ children }: { children: string }): ReactNode {
  return <p className="-mt-1.5 w-0 min-w-full text-xs text-muted">{children}</p>;
}

/** Adds empty cells where only another grid has cells, so that their marks have a place. */
function padded(rows: Rows, grids: Rows[]): Rows {
  return Array.from({ length: Math.max(...grids.map(({ length }) => length)) }, (_, row) =>
    Array.from(
      { length: Math.max(...grids.map((grid) => grid.at(row)?.length ?? 0)) },
      (_, column) => rows.at(row)?.at(column) ?? null,
    ),
  );
}

export function AnswerPictures({ rules, answers, isWrong }: AnswerPicturesProps): ReactNode {
  const t = useTranslations('picture');
  const view = usePreferredView();
  const { call, comparison } = rules;
  const asText = answers.map(({ label, text }, index) => (
    <TextBlock
      key={label}
      label={label}
      text={text}
      tone={index > 0 && isWrong ? 'bad' : undefined}
    />
  ));
  if (view === 'text') return asText;

  const literals = answers.map(({ text }) => (call.mode === 'stdin' ? null : parseLiteral(text)));
  const isCompared = isWrong && answers.length > 1 && hasOneAnswer(comparison);

  if (literals.every((literal) => Array.isArray(literal))) {
    if (literals.every((literal) => literal.flat().length === 0)) return asText;
    const grids = literals.map((literal) =>
      rowsOf(literal, shapeOfAnswer(literals[0]), literals[0].length),
    );
    const palette = paletteOf(grids.flat());
    const tolerance = comparison.rule === 'values' ? comparison.tolerance : undefined;
    const faults = isCompared ? findDifferingCells(grids[0], grids[1], tolerance) : [];
    const [row, column] = faults.at(0) ?? [0, 0];
    return (
      <>
        {answers.map(({ label }, index) => (
          <Figure key={label} label={label}>
            <GridPicture rows={padded(grids[index], grids)} palette={palette} faults={faults} />
          </Figure>
        ))}
        {faults.length > 0 && (
          <Legend>
            {t('differingCells', { count: faults.length, row: row + 1, column: column + 1 })}
          </Legend>
        )}
      </>
    );
  }

  // Quotes stay unless both are strings: then they are what tells "1" from 1.
  const areStrings = literals.every((literal) => typeof literal === 'string');
  const texts = areStrings ? literals : answers.map(({ text }) => text);
  const isText = call.mode === 'stdin' || answers[0].text.startsWith('"');
  const spans = isCompared && isText && findFirstDifference(texts[0], texts[1], comparison);
  // Past this point a long answer was cut, and what differs is only the ellipsis.
  if (!spans || spans[1].end > SHOWN_CHARACTERS) return asText;
  const lines = texts[1].slice(0, spans[1].start).split('\n');
  const place = { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
  return (
    <>
      {answers.map(({ label }, index) => (
        <TextDifference key={label} label={label} text={texts[index]} span={spans[index]} />
      ))}
      <Legend>{t(call.mode === 'stdin' ? 'differingLine' : 'differingCharacter', place)}</Legend>
    </>
  );
}
