import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { LearnerViewButton } from '@/app/_components/learner-view-button';
import { type ClassPageProps, getClassVisit, titledInClass } from '@/app/_server/class-visit';
import { ClassSets } from '@/app/sets/class-sets';
import { can } from '@/lib/access/policy';
import { GradeChangesNotice } from './grades/changes-notice';
import { LeaveButton } from './leave-button';

export const generateMetadata = titledInClass('sets');

export default async function ClassPage({ params }: ClassPageProps): Promise<ReactNode> {
  const { id } = await params;
  const visit = await getClassVisit(`/classes/${id}`, id, 'attendClass');
  const { person, classroom } = visit;
  const classId = classroom.id;
  const t = await getTranslations('classes.learnerView');
  return (
    <>
      <GradeChangesNotice visit={visit} />
      <ClassSets visit={visit} />
      <div className="flex flex-wrap justify-between gap-2 empty:hidden">
        {can(person, 'assistClass', { classId }) && (
          <LearnerViewButton classId={classId} enters>
            {t('enter')}
          </LearnerViewButton>
        )}
        {classroom.role && !classroom.archivedAt && <LeaveButton classId={classId} />}
      </div>
    </>
  );
}
