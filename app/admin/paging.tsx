import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { buttonClass } from '../_components/button';
import { Link } from '../_components/link';
import type { SearchParams } from '../_server/visit';

/** A list's filters and cursor, from the address. One that makes no sense is left out. */
export async function readQuery<Schema extends z.ZodObject>(
  schema: Schema,
  searchParams: SearchParams,
): Promise<z.output<Schema>> {
  const given = Object.entries(await searchParams);
  const valid = given.filter(([key, value]) => schema.safeParse({ [key]: value }).success);
  return schema.parse(Object.fromEntries(valid));
}

interface PagerProps {
  query: Record<string, string | number | undefined>;
  next: string | null;
}

export async function Pager({ query: { cursor, ...query }, next }: PagerProps): Promise<ReactNode> {
  const t = await getTranslations('admin.people.pager');
  const filters = Object.fromEntries(Object.entries(query).filter(([, value]) => value));
  return (
    <div className="flex justify-end gap-2 empty:hidden">
      {cursor !== undefined && (
        <Link href={{ query: filters }} className={buttonClass('plain')}>
          {t('first')}
        </Link>
      )}
      {next && (
        <Link href={{ query: { ...filters, cursor: next } }} className={buttonClass('plain')}>
          {t('next')}
        </Link>
      )}
    </div>
  );
}
