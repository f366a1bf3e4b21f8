import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button, buttonClass } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { CSV_TYPE, writeCsv } from '@/lib/files/csv';
import type { Enrolled } from '@/lib/schemas';

export function EnrolledDialog({
  accounts,
  isNew,
  onClose,
}: {
  accounts: Enrolled[];
  isNew: boolean;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('admin.people');
  const labels = useTranslations('account');
  const api = useApi();
  const { pending, error, perform } = useAction();
  const hasGenerated = accounts.some(({ password }) => password);
  const headings = [labels('name'), labels('password')];
  const csv = writeCsv([
    headings,
    ...accounts.map(({ username, password }) => [username, password]),
  ]);

  async function forget(): Promise<void> {
    const usernames = accounts.map(({ username }) => username);
    await api('DELETE /class-lists/passwords', { body: { usernames } });
    onClose();
  }

  return (
    <Dialog
      title={t(isNew ? 'enrol.created' : 'enrol.heldTitle', { count: accounts.length })}
      description={t(hasGenerated ? 'enrol.save' : 'enrol.ready')}
      onClose={onClose}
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
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="flex flex-wrap justify-end gap-2">
        {hasGenerated ? (
          <Button busy={pending} onClick={() => perform(forget)}>
            {t('enrol.forget')}
          </Button>
        ) : (
          <Button onClick={onClose}>{t('accounts.done')}</Button>
        )}
        <a
          href={`data:${CSV_TYPE},${encodeURIComponent(csv)}`}
          download="accounts.csv"
          className={buttonClass('primary')}
        >
          <Download className="size-4" />
          {t('enrol.download')}
        </a>
      </div>
    </Dialog>
  );
}
