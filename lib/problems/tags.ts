import type { Prisma } from '../db/generated/client';

/** Includes a problem's tags, the main topic first. */
export const TAGS_IN_ORDER = {
  select: { name: true },
  orderBy: { position: 'asc' },
} satisfies Prisma.Problem$tagsArgs;

/** What to store for a problem's tags. One that is given twice keeps its first place. */
export function tagRows(names: string[]): { name: string; position: number }[] {
  return [...new Set(names)].map((name, position) => ({ name, position }));
}
