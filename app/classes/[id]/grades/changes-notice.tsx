import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import type { ClassVisit } from '@/app/_server/class-visit';
import { can } from '@/lib/access/policy';
import { countGradeChanges } from '@/lib/gradebook/changes';

/** For a class's first page, so that a teacher need not open the gradebook to learn of them. */
export async function GradeChangesNotice({ visit }: { visit: ClassVisit }): Promise<ReactNode> {
  const { services, person, classroom } = visit;
  if (!can(person, 'teachClass', { classId: classroom.id })) return null;
  const count = await countGradeChanges(services.db, classroom.id);
  if (count === 0) return null;
  const t = await getTranslations('classes.grades.changes');
  return (
    <Notice tone="info">
      {t('title', { count })}.{' '}
      <Link href={`/classes/${classroom.id}/grades`} className="link">
        {t('see')}
      </Link>
    </Notice>
  );
}
