import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Field } from '@/app/_components/fields';
import type { ProblemDetail } from '@/lib/schemas';

interface AnswerFieldProps {
  problem: Pick<ProblemDetail, 'hasReference' | 'samples'>;
  value: string;
  onChange: (value: string) => void;
}

export function AnswerField({ problem, value, onChange }: AnswerFieldProps): ReactNode {
  const t = useTranslations('admin.tests');
  return (
    <Field
      label={t('expected')}
      hint={t(problem.hasReference ? 'expectedOptional' : 'expectedNeeded')}
    >
      {(control) => (
        <textarea
          {...control}
          rows={2}
          spellCheck={false}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          className={clsx(control.className, 'font-mono text-[13px] leading-5')}
        />
      )}
    </Field>
  );
}
