'use client';

import { UserPlus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { ClassListDialog } from './class-list-dialog';
import { EnrolledDialog } from './enrolled-dialog';
import { type Listed, useListWords } from './use-class-list';

type Shown = null | 'list' | { accounts: Listed[]; isNew: boolean };

/** With a class, the list enrols its people there. */
export function EnrolButton({ classId }: { classId?: number }): ReactNode {
  const t = useTranslations('admin.people.enrol');
  const words = useListWords(classId);
  const router = useRouter();
  const [shown, setShown] = useState<Shown>(null);
  // Fetched and not part of the page, since Back brings a page back as it was.
  const inClass = classId === undefined ? null : { params: { id: classId } };
  const ofSite = useFetched('GET /class-lists/passwords', inClass ? null : {}, { revision: shown });
  const ofClass = useFetched('GET /classes/{id}/list/passwords', inClass, { revision: shown });
  const held = ofSite.reply ?? ofClass.reply;

  function showNew(accounts: Listed[]): void {
    setShown({ accounts, isNew: true });
    router.refresh();
  }

  return (
    <>
      <Button variant="primary" icon={UserPlus} onClick={() => setShown('list')}>
        {words('title')}
      </Button>
      {held && held.items.length > 0 && (
        <div className="w-full">
          <Notice
            tone="info"
            action={
              <Button onClick={() => setShown({ accounts: held.items, isNew: false })}>
                {t('showHeld')}
              </Button>
            }
          >
            {t('held', { count: held.items.length })}
          </Notice>
        </div>
      )}
      {shown === 'list' && (
        <ClassListDialog classId={classId} onEnrolled={showNew} onClose={() => setShown(null)} />
      )}
      {shown && shown !== 'list' && (
        <EnrolledDialog classId={classId} {...shown} onClose={() => setShown(null)} />
      )}
    </>
  );
}
