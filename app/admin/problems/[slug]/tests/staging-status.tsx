import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { FollowedTask } from '@/app/_client/use-followed-task';
import { TaskStatus } from '@/app/admin/task-status';
import type { TestBatch } from '@/lib/schemas';

interface StagingStatusProps {
  staging: FollowedTask<TestBatch>;
  onReview: () => void;
}

/** Tests that are being uploaded or generated, or wait to be saved, while their dialog is closed. */
export function StagingStatus({ staging, onReview }: StagingStatusProps): ReactNode {
  const t = useTranslations('admin.tasks');
  return (
    <TaskStatus of={staging}>
      {staging.result && (
        <>
          {t('batchReady', { count: staging.result.tests.length })}{' '}
          <button type="button" className="link" onClick={onReview}>
            {t('review')}
          </button>
        </>
      )}
    </TaskStatus>
  );
}
