import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { buttonClass } from '../button';
import { Link } from '../link';

interface NumberedPagerProps {
  limit: number;
  cursor: number;
  total: number;
  addressAt: (cursor: number) => string;
}

/** The first page, the last, and those beside the present one. */
export function NumberedPager({ limit, cursor, total, addressAt }: NumberedPagerProps): ReactNode {
  const t = useTranslations('problemList');
  const [present, last] = [Math.floor(cursor / limit) + 1, Math.ceil(total / limit)];
  if (last <= 1 && cursor === 0) return null;
  const numbers = [...new Set([1, present - 1, present, present + 1, last])].filter(
    (number) => number >= 1 && number <= last,
  );
  const arrow = (label: string, to: number, icon: ReactNode) => (
    <Link
      href={addressAt(to)}
      prefetch={false}
      aria-label={label}
      title={label}
      className={buttonClass('plain', true)}
    >
      {icon}
    </Link>
  );
  return (
    <nav aria-label={t('pages')} className="flex flex-wrap items-center justify-center gap-1">
      {cursor > 0 &&
        arrow(t('previous'), Math.max(0, cursor - limit), <ChevronLeft className="size-4" />)}
      {numbers.map((number, index) => (
        <Fragment key={number}>
          {index > 0 && number > numbers[index - 1] + 1 && (
            <span aria-hidden className="text-muted">
              …
            </span>
          )}
          <Link
            href={addressAt((number - 1) * limit)}
            prefetch={false}
            aria-label={t('page', { number })}
            aria-current={number === present ? 'page' : undefined}
            className={`${buttonClass(number === present ? 'primary' : 'quiet')} tabular-nums`}
          >
            {number}
          </Link>
        </Fragment>
      ))}
      {cursor + limit < total &&
        arrow(t('next'), cursor + limit, <ChevronRight className="size-4" />)}
    </nav>
  );
}
