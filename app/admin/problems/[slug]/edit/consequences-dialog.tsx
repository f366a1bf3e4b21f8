import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { TextBlock } from '@/app/_components/text-block';
import { VerdictLabel } from '@/app/_components/verdicts/verdict';
import type { SecondOpinion } from '@/lib/schemas';
import type { Consequences } from './use-saving';

interface ConsequencesDialogProps extends Pick<Consequences, 'preview' | 'isRenewed'> {
  onConfirm: () => void;
  onClose: () => void;
}

function FailingSolutions({ checked, failures, found }: SecondOpinion): ReactNode {
  const t = useTranslations('admin.consequences');
  const failed = failures.length;
  return (
    <section aria-label={t('solutions')} className="space-y-2">
      <Notice tone="bad">
        <strong className="font-semibold">
          {failed === checked ? t('allFail', { failed }) : t('someFail', { failed, checked })}
        </strong>{' '}
        {t(found ? 'foundInput' : 'checkFirst')}
      </Notice>
      {found && (
        <div className="grid gap-x-4 gap-y-1 sm:grid-cols-2">
          <TextBlock label={t('input')} text={found.input} />
          <TextBlock label={t('referenceAnswer')} text={found.expected} />
        </div>
      )}
      <ul tabIndex={0} className="card max-h-36 divide-y overflow-auto text-sm">
        {failures.map(({ name, verdict, test }) => (
          <li key={name} className="flex flex-wrap items-center gap-x-3 px-3 py-1.5">
            <span className="mr-auto font-medium wrap-anywhere">{name}</span>
            <span className="wrap-anywhere text-muted">{test}</span>
            <VerdictLabel verdict={verdict} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ConsequencesDialog({
  preview,
  isRenewed,
  onConfirm,
  onClose,
}: ConsequencesDialogProps): ReactNode {
  const t = useTranslations('admin.consequences');
  const { changedAnswers, outdatedSubmissions, solutions, impact } = preview;
  const count = changedAnswers.length;
  const failed = impact?.failures.length ?? 0;
  const isDoubtful = solutions.failures.length > 0;
  return (
    <Dialog
      wide={count > 0 || isDoubtful}
      title={t('title')}
      description={t('answers', { count })}
      onClose={onClose}
    >
      {isRenewed && <Notice tone="bad">{t('renewed')}</Notice>}
      {isDoubtful && <FailingSolutions {...solutions} />}
      {impact && failed > 0 && (
        <Notice tone={failed === impact.checked ? 'bad' : 'info'}>
          {t('acceptedFail', { failed, checked: impact.checked })}
        </Notice>
      )}
      <ul
        tabIndex={0}
        aria-label={t('changedAnswers')}
        className="card max-h-[50dvh] divide-y overflow-auto empty:hidden"
      >
        {changedAnswers.map(({ test, before, after }, index) => (
          <li key={index} className="grid gap-x-4 gap-y-1 p-3 sm:grid-cols-2">
            <h3 className="text-sm font-semibold wrap-anywhere sm:col-span-2">{test}</h3>
            <TextBlock label={t('before')} text={before} />
            <TextBlock label={t('after')} text={after} />
          </li>
        ))}
      </ul>
      {outdatedSubmissions > 0 && (
        <Notice tone="info">{t('outdated', { count: outdatedSubmissions })}</Notice>
      )}
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={onClose}>{t('keepEditing')}</Button>
        <Button variant={isDoubtful ? 'danger' : 'primary'} onClick={onConfirm}>
          {t(count > 0 ? 'replace' : isDoubtful ? 'anyway' : 'confirm')}
        </Button>
      </div>
    </Dialog>
  );
}
