import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { costOf, type GrowthPoint } from '@/judge/contract/growth';
import type { GrowthView } from '@/lib/schemas';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** The plot as a table. */
export function GrowthNumbers({ points, referencePoints, gauge, sizeName }: GrowthView): ReactNode {
  const t = useTranslations('growth');
  const format = useFormatter();
  const [unit, divisor] = gauge === 'time' ? ['ms', 1] : ['MB', 1024];
  const textOf = (point?: GrowthPoint) =>
    point && `${format.number(costOf(point, gauge) / divisor, ONE_DECIMAL)} ${unit}`;
  return (
    <details className="text-xs text-muted">
      <summary className="cursor-pointer py-1">{t('numbers')}</summary>
      <table className="my-2 w-full max-w-md text-right tabular-nums">
        <thead>
          <tr className="border-b">
            {[sizeName ?? t('size'), t('code'), t('reference')].map((heading, index) => (
              <th key={index} scope="col" className="py-1 font-medium wrap-anywhere">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="text-ink">
          {referencePoints.map((point) => (
            <tr key={point.size}>
              <th scope="row" className="py-0.5 font-normal">
                {format.number(point.size)}
              </th>
              <td>{textOf(points.find(({ size }) => size === point.size))}</td>
              <td>{textOf(point)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('method')}</p>
    </details>
  );
}
