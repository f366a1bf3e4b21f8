// The gradebook as files. What is not a final number is a word, so that no sum takes it for a zero.
import type { Queries } from '../db/database';
import { writeCsv } from '../files/csv';
import { writeWorkbook } from '../files/write-workbook';
import type { Locale } from '../i18n/locale';
import { TRANSLATORS } from '../i18n/translate';
import type { Grade, Gradebook, GradeRow } from '../schemas';
import { readGradebook } from './gradebook';

type Value = string | number | null;
type Translator = (typeof TRANSLATORS)[Locale];

function toScore({ score, stage, marks }: Grade, t: Translator): Value {
  if (marks.includes('excused')) return t('classes.grades.marks.excused');
  if (stage === 'scheduled' && !marks.includes('overridden')) return null;
  return marks.includes('pending') ? t('classes.grades.file.pending', { score }) : score;
}

function toRemarks({ stage, marks, override, computedScore }: Grade, t: Translator): string[] {
  return [
    ...(stage === 'running' ? [t('classes.grades.stages.running')] : []),
    ...marks.map((mark) => t(`classes.grades.marks.${mark}`)),
    ...(override
      ? [t('classes.grades.file.override', { reason: override.reason, score: computedScore })]
      : []),
  ];
}

function toNotes({ sets }: Gradebook, row: GradeRow, t: Translator): string {
  const notes = row.sets.flatMap((grade, index) => {
    const remarks = toRemarks(grade, t);
    return remarks.length > 0 ? `${sets[index].title}: ${remarks.join(', ')}` : [];
  });
  return [...(row.isSuspended ? [t('classes.grades.suspended')] : []), ...notes].join(' | ');
}

function toTable(book: Gradebook, t: Translator): Value[][] {
  const headings = [
    ...(['studentNumber', 'fullName', 'username', 'total'] as const).map((name) =>
      t(`classes.grades.file.${name}`),
    ),
    ...book.sets.map(({ title, maxScore, weight }) =>
      t('classes.grades.file.set', { title, maxScore, weight }),
    ),
    t('classes.grades.file.notes'),
  ];
  const rows = book.items.map((row) => [
    ...[row.studentNumber, row.fullName, row.username],
    row.isTotalPending ? t('classes.grades.file.pending', { score: row.total ?? 0 }) : row.total,
    ...row.sets.map((grade) => toScore(grade, t)),
    toNotes(book, row, t),
  ]);
  return [headings, ...rows];
}

function readWhole(db: Queries, classId: number): Promise<Gradebook> {
  return readGradebook(db, classId, { limit: Infinity, search: '' });
}

export async function writeGradebookCsv(
  db: Queries,
  classId: number,
  locale: Locale,
): Promise<string> {
  return writeCsv(toTable(await readWhole(db, classId), TRANSLATORS[locale]));
}

export async function writeGradebookWorkbook(
  db: Queries,
  classId: number,
  locale: Locale,
): Promise<Buffer> {
  const t = TRANSLATORS[locale];
  const book = await readWhole(db, classId);
  return writeWorkbook([
    {
      name: t('classes.tabs.grades'),
      rows: toTable(book, t),
      widths: [22, 18, 18, 12, ...book.sets.map(() => 18), 80],
      frozenColumns: 3,
    },
    {
      name: t('classes.grades.file.rules'),
      rows: [
        [t('classes.grades.rules.title')],
        ...(['total', 'stages', 'pending'] as const).map((rule) => [
          t(`classes.grades.rules.${rule}`),
        ]),
      ],
      widths: [180],
    },
  ]);
}
