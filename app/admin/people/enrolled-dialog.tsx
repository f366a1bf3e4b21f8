import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button, buttonClass } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import type { Enrolled } from '@/lib/api/schemas';
import { CSV_TYPE, writeCsv } from '@/lib/files/csv';

export function EnrolledDialog({
  accounts,
  onClose,
}: {
  accounts: Enrolled[];
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('admin.people');
  const labels = useTranslations('account');
  const [stage, setStage] = useState<'shown' | 'warned' | 'downloaded'>('shown');
  const hasGenerated = accounts.some(({ password }) => password);
  const headings = [labels('name'), labels('password')];
  const csv = writeCsv([
    headings,
    ...accounts.map(({ username, password }) => [username, password]),
  ]);
  // One stray Escape must not lose a whole class's passwords.
  const close = () => (hasGenerated && stage === 'shown' ? setStage('warned') : onClose());
  return (
    <Dialog
      title={t('enrol.created', { count: accounts.length })}
      description={t(hasGenerated ? 'enrol.shownOnce' : 'enrol.ready')}
      onClose={close}
    >
      <div tabIndex={0} className="card max-h-80 overflow-auto">
        <table className="data-table [&_tbody_:is(td,th)]:py-1.5">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {accounts.map(({ username, password }) => (
              <tr key={username}>
                <th scope="row" className="font-medium wrap-anywhere">
                  {username}
                </th>
                <td className="whitespace-nowrap">
                  {password ? (
                    <code>{password}</code>
                  ) : (
                    <span className="text-muted">{t('enrol.asListed')}</span>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {stage === 'warned' && <Notice tone="bad">{t('enrol.notDownloaded')}</Notice>}
      <div className="flex justify-end gap-2">
        <Button onClick={close}>{t('accounts.done')}</Button>
        <a
          href={`data:${CSV_TYPE},${encodeURIComponent(csv)}`}
          download="accounts.csv"
          onClick={() => setStage('downloaded')}
          className={buttonClass('primary')}
        >
          <Download className="size-4" />
          {t('enrol.download')}
        </a>
      </div>
    </Dialog>
  );
}
