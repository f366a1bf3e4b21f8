import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CasePicture } from '@/app/_components/pictures/case-picture';
import { TextBlock } from '@/app/_components/text-block';
import type { Rules } from '@/judge/contract/spec';
import type { CaseView } from '@/lib/schemas';

interface CaseDetailsProps {
  rules: Rules;
  result: Pick<CaseView, 'input' | 'expected' | 'actual' | 'stdout' | 'stderr' | 'verdict'>;
}

/** What a program made of one input. */
export function CaseDetails({ rules, result }: CaseDetailsProps): ReactNode {
  const t = useTranslations('result');
  const { input, expected, actual, stdout, stderr, verdict } = result;
  const answers = [{ label: t('expected'), text: expected }];
  if (actual !== null) answers.push({ label: t('actual'), text: actual });
  return (
    <>
      <CasePicture rules={rules} input={input} answers={answers} isWrong={verdict !== 'AC'} />
      {stdout !== '' && stdout !== actual && <TextBlock label={t('stdout')} text={stdout} />}
      {stderr !== '' && <TextBlock label={t('stderr')} text={stderr} />}
    </>
  );
}
