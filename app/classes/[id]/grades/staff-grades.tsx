import { Download } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { buttonClass } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import type { ClassVisit } from '@/app/_server/class-visit';
import { CsvLink, NameSearch } from '@/app/leaderboard/controls';
import { can } from '@/lib/access/policy';
import { addressOf } from '@/lib/api/routes';
import { countGradeChanges, listGradeChanges } from '@/lib/gradebook/changes';
import { readGradebook } from '@/lib/gradebook/gradebook';
import type { PeopleQuery } from '@/lib/schemas';
import { ChangeList } from './change-list';
import { GradeDialog } from './grade-dialog';
import { GradeTable } from './grade-table';
import { MarkLegend } from './marks';

const CHANGES_SHOWN = 200;

interface StaffGradesProps {
  visit: ClassVisit;
  path: string;
  query: PeopleQuery;
}

export async function StaffGrades({ visit, path, query }: StaffGradesProps): Promise<ReactNode> {
  const { services, person, locale, classroom } = visit;
  const { db } = services;
  const { id } = classroom;
  const t = await getTranslations('classes.grades');
  const teaches = can(person, 'teachClass', { classId: id });
  const book = await readGradebook(db, id, query);
  const changes = await listGradeChanges(db, id, { limit: CHANGES_SHOWN }, locale);
  const notes = book.sets.flatMap(({ title, unpublished }) =>
    unpublished.map(({ slug, isCounted }) =>
      t(isCounted ? 'stillCounted' : 'leftOut', { title, slug }),
    ),
  );
  return (
    <>
      {changes.items.length > 0 && (
        <ChangeList
          classId={id}
          changes={changes.items}
          count={await countGradeChanges(db, id)}
          mayDismiss={teaches}
        />
      )}
      {notes.length > 0 && <Notice tone="info">{notes.join('\n')}</Notice>}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <NameSearch action={path} search={query.search} />
        <div className="flex gap-2">
          <CsvLink
            href={addressOf('GET /classes/{id}/gradebook/csv', { params: { id } }, locale)}
          />
          <a
            download
            href={addressOf('GET /classes/{id}/gradebook/xlsx', { params: { id } }, locale)}
            className={buttonClass('plain')}
          >
            <Download className="size-4" />
            {t('workbook')}
          </a>
        </div>
      </div>
      <GradeTable path={path} query={query} book={book} />
      <MarkLegend />
      <GradeDialog classId={id} mayOverride={teaches && !classroom.archivedAt} />
    </>
  );
}
