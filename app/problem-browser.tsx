import type { ReactNode } from 'react';
import { summariseSelection } from '@/lib/problems/list';
import type { ProblemSet } from '@/lib/schemas';
import { ListFrame, readListPage } from './_components/problem-list/frame';
import { getVisit, type SearchParams } from './_server/visit';
import { ProblemTable } from './problem-table';

export async function ProblemBrowser({
  searchParams,
  sets,
}: {
  searchParams: SearchParams;
  sets: ProblemSet[];
}): Promise<ReactNode> {
  const visit = await getVisit();
  const page = await readListPage(searchParams);
  const { items } = await summariseSelection(visit.services, visit, page.selection);
  return (
    <ListFrame path="/" extra={visit.person ? 'status' : undefined} {...page}>
      <ProblemTable problems={items} sets={sets} />
    </ListFrame>
  );
}
