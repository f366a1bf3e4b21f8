'use client';

import { UserPlus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import type { Enrolled } from '@/lib/api/schemas';
import { EnrolledDialog } from './enrolled-dialog';
import { RosterForm } from './roster-form';

export function EnrolButton(): ReactNode {
  const t = useTranslations('admin.people.enrol');
  const router = useRouter();
  const [isOpen, setOpen] = useState(false);
  const [enrolled, setEnrolled] = useState<Enrolled[] | null>(null);

  function show(accounts: Enrolled[]): void {
    setOpen(false);
    setEnrolled(accounts);
    router.refresh();
  }

  return (
    <>
      <Button variant="primary" icon={UserPlus} onClick={() => setOpen(true)}>
        {t('title')}
      </Button>
      {isOpen && (
        <Dialog title={t('title')} description={t('lead')} onClose={() => setOpen(false)}>
          <RosterForm onEnrolled={show} />
        </Dialog>
      )}
      {enrolled && <EnrolledDialog accounts={enrolled} onClose={() => setEnrolled(null)} />}
    </>
  );
}
