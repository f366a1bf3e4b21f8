import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button, buttonClass } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { CSV_TYPE, writeCsv } from '@/lib/files/csv';
import { type Listed, useListWords } from './use-class-list';

export function EnrolledDialog({
  classId,
  accounts,
  isNew,
  onClose,
}: {
  classId?: number;
  accounts: Listed[];
  isNew: boolean;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('admin.people');
  const labels = useTranslations('account');
  const forClass = useTranslations('admin.memberList');
  const words = useListWords(classId);
  const api = useApi();
  const { pending, error, perform } = useAction();
  const count = accounts.length;
  const hasGenerated = accounts.some(({ password }) => password);
  const headings = [labels('name'), labels('password')];
  const detailsOf = (item: Listed) =>
    'account' in item ? [item.studentNumber, item.fullName] : [];
  const detailHeadings = accounts.some((item) => 'account' in item)
    ? [forClass('details.studentNumber'), forClass('details.fullName')]
    : [];
  const csv = writeCsv([
    [...headings, ...detailHeadings],
    ...accounts.map((item) => [item.username, item.password, ...detailsOf(item)]),
  ]);
  const whyNoPassword = (item: Listed) =>
    'account' in item && item.account !== 'new'
      ? forClass(`accounts.${item.account}`)
      : t('enrol.asListed');

  async function forget(): Promise<void> {
    const usernames = accounts.map(({ username }) => username);
    const body = { usernames };
    await (classId === undefined
      ? api('DELETE /class-lists/passwords', { body })
      : api('DELETE /classes/{id}/list/passwords', { params: { id: classId }, body }));
    onClose();
  }

  return (
    <Dialog
      title={isNew ? words('created', { count }) : t('enrol.heldTitle', { count })}
      description={words(hasGenerated ? 'save' : 'ready')}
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
            {accounts.map((item) => (
              <tr key={item.username}>
                <th scope="row" className="font-medium wrap-anywhere">
                  {item.username}
                </th>
                <td className="whitespace-nowrap">
                  {item.password ? (
                    <code>{item.password}</code>
                  ) : (
                    <span className="text-muted">{whyNoPassword(item)}</span>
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
