import { Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '@/app/_components/button';

export function PreviewButton(props: ComponentProps<typeof Button>): ReactNode {
  const t = useTranslations('admin.tests');
  return (
    <div className="flex justify-end">
      <Button variant="primary" icon={Eye} {...props}>
        {t('preview')}
      </Button>
    </div>
  );
}
