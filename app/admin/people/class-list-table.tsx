import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SelectField } from '@/app/_components/fields';
import type { ClassListPreview, ClassListQuery, ColumnMeaning } from '@/lib/schemas';
import { choicesOf } from './use-class-list';

const MEANINGS: ColumnMeaning[] = ['name', 'password', 'ignore'];

interface PreviewProps {
  preview: ClassListPreview;
  onChoose: (choices: ClassListQuery) => void;
}

/** Another sheet, or other headings, has its columns guessed anew. */
export function LayoutFields({ preview, onChoose }: PreviewProps): ReactNode {
  const t = useTranslations('admin.people.enrol');
  const { sheets, firstRows, headings } = preview;
  const { sheet } = choicesOf(preview);
  const rows = headings ? [...firstRows, headings] : firstRows;

  function nameOf(line: string): string {
    const cells = rows.find((row) => `${row.line}` === line)?.cells.filter(Boolean);
    return cells ? t('headingsOnLine', { line, cells: cells.join(', ') }) : t('noHeadings');
  }

  return (
    <div className="grid gap-3 sm:grid-cols-2">
      {sheet !== undefined && sheets.length > 1 && (
        <SelectField
          label={t('sheet')}
          options={sheets}
          value={sheet}
          onChange={(chosen) => onChoose({ sheet: chosen })}
        />
      )}
      <SelectField
        label={t('headings')}
        options={['0', ...firstRows.map(({ line }) => `${line}`)]}
        nameOf={nameOf}
        value={`${headings?.line ?? 0}`}
        onChange={(line) => onChoose({ sheet, headings: Number(line) })}
      />
    </div>
  );
}

export function ClassListTable({ preview, onChoose }: PreviewProps): ReactNode {
  const t = useTranslations('admin.people.enrol');
  const { columns, headings, items } = preview;
  const titleOf = (column: number) =>
    headings?.cells.at(column) || t('column', { number: column + 1 });

  function choose(column: number, meaning: ColumnMeaning): void {
    const freed = columns.map((each) =>
      meaning === 'password' && each === meaning ? 'ignore' : each,
    );
    onChoose({ ...choicesOf(preview), columns: freed.with(column, meaning) });
  }

  return (
    <div tabIndex={0} className="card relative max-h-96 overflow-auto">
      <table className="data-table max-sm:[&_:is(td,th)]:px-1.5 [&_tbody_:is(td,th)]:py-1.5">
        <thead className="sticky top-0 bg-surface align-bottom">
          <tr>
            <th className="max-sm:hidden">{t('line')}</th>
            <th>{t('account')}</th>
            {columns.map((meaning, column) => (
              <th key={column}>
                <SelectField
                  label={titleOf(column)}
                  className="w-28 [&_label]:truncate"
                  options={MEANINGS}
                  nameOf={(option) => t(`meanings.${option}`)}
                  value={meaning}
                  onChange={(chosen) => choose(column, chosen)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="align-top">
          {/* What must be mended comes first, or it could hide among 500 rows. */}
          {items
            .toSorted((one, other) => Number(!one.fault) - Number(!other.fault))
            .map(({ line, cells, username, password, fault }) => (
              <tr key={line}>
                <td className="text-muted tabular-nums max-sm:hidden">{line}</td>
                <th scope="row" className="w-full min-w-28 font-normal wrap-anywhere sm:min-w-44">
                  <span className="font-medium">{username}</span>
                  <span className={clsx('block text-xs', fault ? 'text-bad' : 'text-muted')}>
                    {fault ?? t(password === null ? 'willGenerate' : 'willUse')}
                  </span>
                </th>
                {columns.map((meaning, column) => (
                  <td
                    key={column}
                    className={clsx('max-w-40 truncate', meaning === 'ignore' && 'text-muted')}
                  >
                    {cells.at(column)}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
