'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '../_client/api';
import { useAction } from '../_client/use-action';
import { Button } from '../_components/button';
import { Notice } from '../_components/feedback';

export function JoinButton({ code }: { code: string }): ReactNode {
  const t = useTranslations('classes.join');
  const api = useApi();
  const { pending, error, perform } = useAction();

  async function join(): Promise<void> {
    const { id } = await api('POST /memberships', { body: { code } });
    // A full load, so that no page remembered from before lacks the class.
    window.location.replace(`/classes/${id}`);
  }

  return (
    <>
      {error && <Notice tone="bad">{error}</Notice>}
      <Button
        variant="primary"
        busy={pending}
        className="h-10 w-full"
        onClick={() => perform(join)}
      >
        {t('action')}
      </Button>
    </>
  );
}
