'use client';

import { RefreshCw } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { LivePage } from '@/app/_components/live-page';

interface RejudgeButtonProps {
  id: number;
  problem: string;
  isJudging: boolean;
}

export function RejudgeButton({ id, problem, isJudging }: RejudgeButtonProps): ReactNode {
  const t = useTranslations('admin.people.submissions');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();

  async function rejudge(): Promise<void> {
    const { skipped } = await api('POST /problems/{slug}/rejudge', {
      params: { slug: problem },
      body: { submission: id },
    });
    if (skipped > 0) throw new Error(t('skipped'));
    router.refresh();
  }

  return (
    <>
      {isJudging && <LivePage route="GET /submissions/{id}/events" params={{ id }} />}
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
