import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TableDrawing } from './drawing/drawing';

/** Rows with named columns, the commands of an input, or cases of a few values each. */
export function TablePicture({ headings, rows, firstNumber }: TableDrawing): ReactNode {
  const t = useTranslations('picture');
  const width = Math.max(...rows.map((cells) => cells.length));
  return (
    <div tabIndex={0} className="max-h-80 w-fit max-w-full overflow-auto rounded-lg border">
      <table className="value-table">
        {headings.some((heading) => heading !== '') && (
          <thead>
            <tr>
              <th scope="col" className="font-sans">
                {firstNumber > 0 ? t('caseHeading') : <span className="sr-only">{t('index')}</span>}
              </th>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((cells, index) => (
            <tr key={index}>
              <th scope="row">{firstNumber + index}</th>
              {Array.from({ length: width }, (_, column) => (
                <td key={column} className="whitespace-pre">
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
