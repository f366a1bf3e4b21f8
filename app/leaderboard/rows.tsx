// The parts that all tables of people share.
import clsx from 'clsx';
import { BookOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Chip } from '../_components/badges';
import { buttonClass } from '../_components/button';
import { Link } from '../_components/link';
import { profilePath, Unnamed } from '../_components/person-link';
import { type BoardQuery, withQuery } from './address';

/** A plain link, since a table has fifty and each of Next's would watch for a chance to prefetch. */
export function NameCell({
  name,
  isMine,
  children,
}: {
  name: string | null;
  isMine?: boolean;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations('boards');
  return (
    <th
      scope="row"
      className="sticky left-0 min-w-28 bg-inherit font-semibold wrap-anywhere sm:min-w-40"
    >
      {name === null ? (
        <Unnamed />
      ) : (
        <a href={profilePath(name)} className="hover:underline">
          {name}
        </a>
      )}{' '}
      {isMine && <Chip>{t('you')}</Chip>}
      {children}
    </th>
  );
}

/** Opaque, because cells scroll under the name. */
const OWN_COLOUR = 'bg-[color-mix(in_oklab,var(--color-accent)_6%,var(--color-surface))]';

interface RankedRowProps {
  row: { rank: number; username: string | null };
  isMine: boolean;
  children: ReactNode;
}

export function RankedRow({ row, isMine, children }: RankedRowProps): ReactNode {
  return (
    <tr className={clsx('tabular-nums', isMine ? OWN_COLOUR : 'bg-surface')}>
      <td className={clsx('font-bold', row.rank <= 3 ? 'text-accent' : 'text-muted')}>
        {row.rank}
      </td>
      <NameCell name={row.username} isMine={isMine} />
      {children}
    </tr>
  );
}

/** The page's rows, led by the reader's own if it is not among them. */
export function withOwnRow<Row extends { username: string | null }>({
  items,
  mine,
}: {
  items: Row[];
  mine: Row | null;
}): Row[] {
  const isAbsent = mine && !items.some(({ username }) => username === mine.username);
  return isAbsent ? [mine, ...items] : items;
}

export function EditorialMark(): ReactNode {
  const label = useTranslations('boards')('afterEditorial');
  return (
    <span role="img" aria-label={label} title={label}>
      <BookOpen className="inline size-3.5 text-muted" />
    </span>
  );
}

interface BoardFootProps {
  path: string;
  query: BoardQuery & { limit: number; cursor?: number };
  next: string | null;
  /** The reader's own place, which stays in view while the table scrolls. */
  children: ReactNode;
}

export function BoardFoot({ path, query, next, children }: BoardFootProps): ReactNode {
  const t = useTranslations('boards');
  const { limit, cursor = 0 } = query;
  const linkTo = (to: number | string, name: string) => (
    <Link
      href={withQuery(path, { ...query, cursor: to })}
      prefetch={false}
      className={buttonClass('plain')}
    >
      {name}
    </Link>
  );
  return (
    <div className="sticky bottom-0 flex min-h-12 items-center gap-2 rounded-b-xl border-t bg-surface px-4 py-2 text-sm">
      <p className="mr-auto font-medium tabular-nums">{children}</p>
      {cursor > 0 && linkTo(Math.max(0, cursor - limit), t('previous'))}
      {next && linkTo(next, t('next'))}
    </div>
  );
}
