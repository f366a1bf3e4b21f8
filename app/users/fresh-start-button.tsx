'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useTransition } from 'react';
import { useApi } from '../_client/api';
import { useAction } from '../_client/use-action';
import { Button } from '../_components/button';
import { Notice } from '../_components/feedback';

/** The drafts are replaced before the problem opens, so that an old solution never shows. */
export function FreshStartButton({
  slug,
  children,
}: {
  slug: string;
  children: ReactNode;
}): ReactNode {
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const [isLeaving, leave] = useTransition();

  async function start(): Promise<void> {
    await api('POST /account/try-again/{slug}/fresh-start', { params: { slug } });
    leave(() => router.push(`/problems/${slug}`));
  }

  return (
    <>
      <Button busy={pending || isLeaving} onClick={() => perform(start)}>
        {children}
      </Button>
      {error && (
        <div className="basis-full">
          <Notice tone="bad">{error}</Notice>
        </div>
      )}
    </>
  );
}
