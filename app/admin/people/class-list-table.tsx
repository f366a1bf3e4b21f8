import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SelectField } from '@/app/_components/fields';
import type { ColumnDetail, ColumnMeaning, MemberListQuery } from '@/lib/schemas';
import { choicesOf, type Preview } from './use-class-list';

const MEANINGS: ColumnMeaning[] = ['name', 'password', 'ignore'];
const DETAILS: ColumnDetail[] = ['studentNumber', 'fullName', 'none'];

interface PreviewProps {
  preview: Preview;
  onChoose: (choices: MemberListQuery) => void;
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
  const forClass = useTranslations('admin.memberList');
  const { columns, headings } = preview;
  const items: Preview['items'][number][] = preview.items;
  const { details } = choicesOf(preview);
  const titleOf = (column: number) =>
    headings?.cells.at(column) || t('column', { number: column + 1 });
  const isUnused = (column: number) =>
    columns[column] === 'ignore' && (details?.[column] ?? 'none') === 'none';

  function choose(column: number, meaning: ColumnMeaning): void {
    const freed = columns.map((each) =>
      meaning === 'password' && each === meaning ? 'ignore' : each,
    );
    onChoose({ ...choicesOf(preview), columns: freed.with(column, meaning) });
  }

  function keepAs(column: number, detail: ColumnDetail): void {
    const freed = details?.map((each) =>
      detail === 'studentNumber' && each === detail ? 'none' : each,
    );
    onChoose({ ...choicesOf(preview), details: freed?.with(column, detail) });
  }

  function outcomeOf(item: Preview['items'][number]): string {
    if ('account' in item && item.account !== 'new') return forClass(`accounts.${item.account}`);
    const password = t(item.password === null ? 'willGenerate' : 'willUse');
    return details ? forClass('newWith', { password }) : password;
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
                  className={clsx('[&_label]:truncate', details ? 'w-40' : 'w-28')}
                  options={MEANINGS}
                  nameOf={(option) => (details ? forClass : t)(`meanings.${option}`)}
                  value={meaning}
                  onChange={(chosen) => choose(column, chosen)}
                />
                {details && (
                  <SelectField
                    label={forClass('keepAs')}
                    className="mt-1 w-40"
                    options={meaning === 'password' ? ['none'] : DETAILS}
                    nameOf={(option) => forClass(`details.${option}`)}
                    value={details[column]}
                    onChange={(chosen) => keepAs(column, chosen)}
                  />
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="align-top">
          {/* What must be mended comes first, or it could hide among 500 rows. */}
          {items
            .toSorted((one, other) => Number(!one.fault) - Number(!other.fault))
            .map((item) => ({ ...item, outcome: outcomeOf(item) }))
            .map(({ line, cells, username, fault, outcome }) => (
              <tr key={line}>
                <td className="text-muted tabular-nums max-sm:hidden">{line}</td>
                <th scope="row" className="w-full min-w-28 font-normal wrap-anywhere sm:min-w-44">
                  <span className="font-medium">{username}</span>
                  <span className={clsx('block text-xs', fault ? 'text-bad' : 'text-muted')}>
                    {fault ?? outcome}
                  </span>
                </th>
                {columns.map((_meaning, column) => (
                  <td
                    key={column}
                    className={clsx('max-w-40 truncate', isUnused(column) && 'text-muted')}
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
