import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { getSetVisit, type SetPageProps, titledInSet } from '@/app/_server/set-visit';
import { can } from '@/lib/access/policy';
import { readLiveExam } from '@/lib/exams/live';
import { LiveView } from './live-view';

export const generateMetadata = titledInSet('live');

export default async function LiveExamPage({ params }: SetPageProps): Promise<ReactNode> {
  const { id } = await params;
  const path = `/sets/${id}/manage/live`;
  const { services, person, locale, set } = await getSetVisit(path, id, 'assistClass');
  if (set.kind !== 'exam') notFound();
  return (
    <LiveView
      setId={set.id}
      drawn={await readLiveExam(services, id, locale)}
      mayChange={can(person, 'teachClass', set) && !set.isArchived}
      languageNames={Object.fromEntries(services.languages.map((each) => [each.id, each.name]))}
    />
  );
}
