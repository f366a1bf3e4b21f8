'use client';

import { UserPlus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import type { Enrolled } from '@/lib/schemas';
import { ClassListDialog } from './class-list-dialog';
import { EnrolledDialog } from './enrolled-dialog';

type Shown = null | 'list' | { accounts: Enrolled[]; isNew: boolean };

export function EnrolButton(): ReactNode {
  const t = useTranslations('admin.people.enrol');
  const router = useRouter();
  const [shown, setShown] = useState<Shown>(null);
  // Fetched and not part of the page, since Back brings a page back as it was.
  const held = useFetched('GET /class-lists/passwords', {}, { revision: shown }).reply;

  function showNew(accounts: Enrolled[]): void {
    setShown({ accounts, isNew: true });
    router.refresh();
  }

  return (
    <>
      <Button variant="primary" icon={UserPlus} onClick={() => setShown('list')}>
        {t('title')}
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
      {shown === 'list' && <ClassListDialog onEnrolled={showNew} onClose={() => setShown(null)} />}
      {shown && shown !== 'list' && <EnrolledDialog {...shown} onClose={() => setShown(null)} />}
    </>
  );
}
