'use client';

import { CheckCheck } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useApi } from '../_client/api';
import { useAction } from '../_client/use-action';
import { useLivePage } from '../_client/use-live-page';
import { Button } from '../_components/button';
import { Notice } from '../_components/feedback';
import { LostConnection } from '../_components/lost-connection';

export function LiveInbox({ stamp }: { stamp: string }): ReactNode {
  return (
    useLivePage('GET /inbox/events', {}, (state) => state.stamp !== stamp) && <LostConnection />
  );
}

export function MarkReadButton({
  comments,
  label,
}: {
  comments: number[];
  label: string;
}): ReactNode {
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  async function mark(): Promise<void> {
    await api('POST /inbox/read', { body: { comments } });
    router.refresh();
  }
  return (
    <>
      <Button icon={CheckCheck} busy={pending} onClick={() => perform(mark)}>
        {label}
      </Button>
      {error && <Notice tone="bad">{error}</Notice>}
    </>
  );
}
