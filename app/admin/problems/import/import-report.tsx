import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button, buttonClass } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { Section } from '@/app/_components/page';
import type { ImportedProblem } from '@/lib/schemas';

export function ImportReport({
  slug,
  warnings,
  onEdit,
  onAnother,
}: ImportedProblem & { onEdit: () => void; onAnother: () => void }): ReactNode {
  const t = useTranslations('admin.transfer');
  return (
    <div className="max-w-3xl space-y-6">
      <div className="card space-y-4 p-4 sm:p-6">
        <Notice tone="good">{t('imported', { slug })}</Notice>
        <div className="flex flex-wrap gap-2">
          <Link
            href={`/admin/problems/${slug}/edit`}
            className={buttonClass('primary')}
            onClick={onEdit}
          >
            <Pencil className="size-4" />
            {t('edit')}
          </Link>
          <Button onClick={onAnother}>{t('another')}</Button>
        </div>
      </div>
      {warnings.length > 0 && (
        <Section title={t('warnings', { count: warnings.length })}>
          <ul className="card divide-y text-sm">
            {warnings.map((warning, index) => (
              <li key={index} className="px-4 py-2.5 wrap-anywhere whitespace-pre-wrap">
                {warning}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}
