import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { buttonClass } from './_components/button';
import { Link } from './_components/link';
import { Panel } from './_components/page';

export default function NotFound(): ReactNode {
  const t = useTranslations('notFound');
  return (
    <Panel title={t('title')} lead={t('lead')}>
      <Link href="/" className={buttonClass('primary')}>
        {t('action')}
      </Link>
    </Panel>
  );
}
