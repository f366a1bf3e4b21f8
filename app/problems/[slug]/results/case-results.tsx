import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { TextBlock } from '@/app/_components/text-block';
import { VerdictLabel } from '@/app/_components/verdict';
import type { CaseView } from '@/lib/api/schemas';
import { CasePicker } from './case-picker';
import { Explanation, type GoTo } from './explanation';
import { UsageText } from './usage';

export function CaseTexts({ result }: { result: CaseView }): ReactNode {
  const t = useTranslations('result');
  const { input, expected, actual, stdout, stderr, verdict } = result;
  return (
    <>
      <div className="grid gap-2 @2xl:grid-cols-3">
        <TextBlock label={t('input')} text={input} />
        <TextBlock label={t('expected')} text={expected} />
        {actual !== null && (
          <TextBlock
            label={t('actual')}
            text={actual}
            tone={verdict === 'AC' ? undefined : 'bad'}
          />
        )}
      </div>
      {stdout !== '' && stdout !== actual && <TextBlock label={t('stdout')} text={stdout} />}
      {stderr !== '' && <TextBlock label={t('stderr')} text={stderr} />}
    </>
  );
}

/** Opens on the first case that failed. */
export function CaseResults({ cases, onGoTo }: { cases: CaseView[]; onGoTo: GoTo }): ReactNode {
  const [selected, setSelected] = useState(
    Math.max(
      0,
      cases.findIndex(({ verdict }) => verdict !== 'AC'),
    ),
  );
  const result = cases[selected];
  const icons = cases.map(({ verdict }, index) => (
    <VerdictLabel key={index} verdict={verdict} size="icon" />
  ));
  return (
    <>
      <CasePicker icons={icons} selected={selected} onSelect={setSelected}>
        <span className="ml-auto text-xs text-muted">
          <UsageText {...result} />
        </span>
      </CasePicker>
      <Explanation of={result} onGoTo={onGoTo} />
      <CaseTexts result={result} />
    </>
  );
}
