import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { Dialog } from '@/app/_components/dialog';
import { Notice, Waiting } from '@/app/_components/feedback';
import type { TestDetail, TestSummary } from '@/lib/api/schemas';
import { TestForm, type TestFormProps } from './test-form';

/** Edits `test`, or adds one if there is none. */
export function TestDialog({
  test,
  ...props
}: Omit<TestFormProps, 'stored'> & { test?: TestSummary }): ReactNode {
  const t = useTranslations();
  const { reply: stored, error } = useFetched<TestDetail>(test ? `${props.path}/${test.id}` : null);
  const title = test ? t('admin.tests.edit', { name: test.name }) : t('admin.tests.add');
  return (
    <Dialog wide title={title} description={t('admin.tests.formLead')} onClose={props.onClose}>
      {error && <Notice tone="bad">{error}</Notice>}
      {!test || stored ? (
        <TestForm {...props} stored={stored} />
      ) : (
        !error && <Waiting>{t('common.loading')}</Waiting>
      )}
    </Dialog>
  );
}
