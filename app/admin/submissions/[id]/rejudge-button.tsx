'use client';

import { RefreshCw } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useTask } from '@/app/_client/use-task';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { LivePage } from '@/app/submissions/live-page';
import type { Rejudge } from '@/lib/schemas';

interface RejudgeButtonProps {
  id: number;
  problem: string;
  isJudging: boolean;
}

export function RejudgeButton({ id, problem, isJudging }: RejudgeButtonProps): ReactNode {
  const t = useTranslations('admin.people.submissions');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useTask();

  async function rejudge(): Promise<void> {
    const body = { submission: id };
    const { skipped } = await api<Rejudge>('POST', `/problems/${problem}/rejudge`, { body });
    if (skipped > 0) throw new Error(t('skipped'));
    router.refresh();
  }

  return (
    <>
      {isJudging && <LivePage events={`/submissions/${id}/events`} />}
      <Button icon={RefreshCw} busy={pending || isJudging} onClick={() => perform(rejudge)}>
        {t('rejudge')}
      </Button>
      {error && (
        <div className="w-full">
          <Notice tone="bad">{error}</Notice>
        </div>
      )}
    </>
  );
}
