import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CasePicture } from '@/app/_components/pictures/case-picture';
import { TextBlock } from '@/app/_components/text-block';
import type { ProblemDetail, TestDetail } from '@/lib/schemas';

/** A test that was cut short cannot be drawn, so its start is shown as text. */
export function TestPicture({
  problem,
  test,
}: {
  problem: ProblemDetail;
  test: TestDetail;
}): ReactNode {
  const t = useTranslations();
  const answer = { label: t('admin.tests.answer'), text: test.expected };
  if (!test.isCut)
    return <CasePicture rules={problem.rules} input={test.input} answers={[answer]} />;
  return (
    <div className="grid gap-x-6 gap-y-2 sm:grid-cols-2">
      <TextBlock label={t('input.label')} text={test.input} />
      <TextBlock {...answer} />
      <p className="text-xs text-muted">{t('admin.tests.cut')}</p>
    </div>
  );
}
