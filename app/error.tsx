'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from './_components/button';
import { Panel } from './_components/page';

export default function ErrorPage(): ReactNode {
  const t = useTranslations('error');
  return (
    <Panel title={t('title')} lead={t('lead')}>
      <Button variant="primary" onClick={() => window.location.reload()}>
        {t('action')}
      </Button>
    </Panel>
  );
}
