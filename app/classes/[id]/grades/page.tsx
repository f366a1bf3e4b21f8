import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { type ClassPageProps, getClassVisit, titledInClass } from '@/app/_server/class-visit';
import type { SearchParams } from '@/app/_server/visit';
import { readQuery } from '@/app/admin/paging';
import { can } from '@/lib/access/policy';
import { readOwnGrades } from '@/lib/gradebook/report';
import { peopleQuery } from '@/lib/schemas';
import { Report } from './report';
import { StaffGrades } from './staff-grades';

export const generateMetadata = titledInClass('grades');

export default async function GradesPage({
  params,
  searchParams,
}: ClassPageProps & { searchParams: SearchParams }): Promise<ReactNode> {
  const { id } = await params;
  const path = `/classes/${id}/grades`;
  const visit = await getClassVisit(path, id, 'attendClass');
  const classId = visit.classroom.id;
  const t = await getTranslations('classes.grades.rules');
  return (
    <>
      {can(visit.person, 'assistClass', { classId }) ? (
        <StaffGrades visit={visit} path={path} query={await readQuery(peopleQuery, searchParams)} />
      ) : (
        <Report report={await readOwnGrades(visit.services.db, classId, visit)} />
      )}
      <section className="max-w-3xl space-y-1 text-sm text-muted">
        <h2 className="font-semibold text-ink">{t('title')}</h2>
        <p>
          {t('total')} {t('stages')}
        </p>
        <p>{t('pending')}</p>
      </section>
    </>
  );
}
