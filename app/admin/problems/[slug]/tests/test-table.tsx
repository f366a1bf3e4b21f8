import { Pencil, Trash2 } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconButton } from '@/app/_components/button';
import type { TestSummary } from '@/lib/api/schemas';

interface TestTableProps {
  tests: TestSummary[];
  busy: boolean;
  onToggleSample: (test: TestSummary) => void;
  onEdit: (test: TestSummary) => void;
  onDelete: (test: TestSummary) => void;
}

function Size({ bytes }: { bytes: number }): ReactNode {
  const power = Math.min(2, Math.floor(Math.log2(bytes || 1) / 10));
  const amount = useFormatter().number(bytes / 1024 ** power, { maximumFractionDigits: 1 });
  return `${amount} ${['B', 'KB', 'MB'][power]}`;
}

export function TestTable({
  tests,
  busy,
  onToggleSample,
  onEdit,
  onDelete,
}: TestTableProps): ReactNode {
  const t = useTranslations('admin.tests');
  return (
    <div className="card">
      <table className="data-table [&_tbody_:is(td,th)]:py-1.5">
        <thead>
          <tr>
            <th>#</th>
            <th className="w-full">{t('name')}</th>
            <th className="text-right max-sm:hidden">{t('inputSize')}</th>
            <th className="text-center">{t('sample')}</th>
            <th>
              <span className="sr-only">{t('actions')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {tests.map((test, index) => (
            <tr key={test.id}>
              <td className="text-muted tabular-nums">{index + 1}</td>
              <th scope="row" className="font-medium wrap-anywhere">
                {test.name}
              </th>
              <td className="text-right whitespace-nowrap text-muted tabular-nums max-sm:hidden">
                <Size bytes={test.inputBytes} />
              </td>
              <td className="text-center">
                <input
                  type="checkbox"
                  checked={test.sample}
                  disabled={busy}
                  onChange={() => onToggleSample(test)}
                  aria-label={t('showAsSample', { name: test.name })}
                  className="size-4 align-middle accent-accent"
                />
              </td>
              <td className="whitespace-nowrap">
                <IconButton
                  label={t('edit', { name: test.name })}
                  icon={Pencil}
                  onClick={() => onEdit(test)}
                />
                <IconButton
                  label={t('delete', { name: test.name })}
                  icon={Trash2}
                  onClick={() => onDelete(test)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
