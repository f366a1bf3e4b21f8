import clsx from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { CallsDrawing } from './drawing/drawing';

/** `labels` name the answers. */
export function CallsTable({
  calls,
  results,
  firstWrong,
  labels,
}: CallsDrawing & { labels: string[] }): ReactNode {
  const t = useTranslations('picture');
  return (
    <div tabIndex={0} className="max-w-full overflow-auto rounded-lg border">
      <table aria-label={t('calls')} className="value-table">
        <thead className="font-sans">
          <tr>
            <th scope="col">
              <span className="sr-only">{t('index')}</span>
            </th>
            {[t('call'), ...labels.slice(0, results.length)].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {calls.map((call, number) => (
            <tr key={number} className={clsx(number === firstWrong && 'bg-bad/8 font-bold')}>
              <th scope="row">{number}</th>
              <td>{call}</td>
              {results.map((answer, side) => (
                <td
                  key={side}
                  data-part={side > 0 && number > 0 ? number : undefined}
                  className={clsx(answer.at(number) === 'null' && 'text-muted')}
                >
                  <span className="flex items-center gap-1.5">
                    {answer.at(number)}
                    {number === firstWrong && side > 0 && (
                      <X
                        role="img"
                        aria-label={t('firstWrong')}
                        className="size-4 shrink-0 text-bad"
                      />
                    )}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
