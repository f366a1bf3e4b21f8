import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { StrengthRow } from '@/lib/schemas';

/** More would make tens of thousands of cells. The tests that catch most are the ones shown. */
const MAX_COLUMNS = 60;

function catches(verdict: StrengthRow['verdicts'][number]): boolean {
  return verdict !== null && verdict !== 'AC';
}

export function Matrix({ tests, rows }: { tests: string[]; rows: StrengthRow[] }): ReactNode {
  const t = useTranslations();
  const columns = tests
    .map((name, index) => ({
      name,
      index,
      caught: rows.filter(({ verdicts }) => catches(verdicts[index])).length,
    }))
    .sort((one, other) => other.caught - one.caught)
    .slice(0, MAX_COLUMNS)
    .sort((one, other) => one.index - other.index);
  const heading = 'sticky left-0 bg-surface px-3 text-left font-normal';
  return (
    <div
      tabIndex={0}
      role="region"
      aria-label={t('admin.strength.matrix')}
      className="card relative overflow-x-auto py-3"
    >
      <table className="w-full text-xs">
        {columns.length < tests.length && (
          <caption className="px-3 pb-2 text-left text-muted">
            {t('admin.strength.someColumns', { shown: columns.length, total: tests.length })}
          </caption>
        )}
        <thead>
          <tr>
            <th scope="col" className={clsx(heading, 'pb-2 align-bottom text-muted')}>
              {t('admin.strength.program')}
            </th>
            {columns.map(({ name, index }) => (
              <th
                key={index}
                scope="col"
                className="w-5 pb-2 align-bottom font-normal text-muted last:pr-3"
              >
                <span
                  title={name}
                  className="inline-block max-h-44 truncate [writing-mode:vertical-rl]"
                >
                  {name}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, mutation, verdicts, outcome }, row) => (
            <tr key={row} className="border-t">
              <th
                scope="row"
                title={name}
                className={clsx(
                  heading,
                  'max-w-40 truncate py-1 sm:max-w-96',
                  mutation && 'font-mono',
                  outcome !== 'caught' && 'text-bad',
                )}
              >
                {name}
              </th>
              {columns.map(({ index }) => {
                const verdict = verdicts[index];
                const label = verdict ? t(`verdicts.${verdict}`) : t('admin.strength.notWaitedFor');
                return (
                  <td key={index} title={label} className="text-center last:pr-3">
                    <span
                      role="img"
                      aria-label={label}
                      className={clsx(
                        'inline-block align-middle',
                        catches(verdict)
                          ? 'size-3.5 rounded-xs bg-accent'
                          : verdict
                            ? 'size-1 rounded-full bg-muted/50'
                            : 'size-3.5 rounded-xs border',
                      )}
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr className="border-t text-muted tabular-nums">
            <th scope="row" className={clsx(heading, 'pt-2')}>
              {t('admin.strength.caughtByTest')}
            </th>
            {columns.map(({ index, caught }) => (
              <td key={index} className="px-0.5 pt-2 text-center last:pr-3">
                {caught}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
