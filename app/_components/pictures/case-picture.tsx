'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Rules } from '@/judge/contract/spec';
import { type Answer, AnswerPictures } from './answer-pictures';
import { InputPicture } from './input-picture';

interface CasePictureProps {
  rules: Rules;
  input: string;
  /** The reference's, and then the one that is compared with it. */
  answers?: Answer[];
  /** Marks where the second answer differs from the first. */
  isWrong?: boolean;
}

/** An input beside its answers, drawn from the problem's rules alone. */
export function CasePicture({
  rules,
  input,
  answers,
  isWrong = false,
}: CasePictureProps): ReactNode {
  const t = useTranslations('input');
  return (
    <div className="flex flex-wrap items-start gap-x-6 gap-y-3">
      <InputPicture rules={rules} label={t('label')} input={input} />
      {answers && (
        <div className="flex max-w-full grow flex-wrap items-start gap-x-6 gap-y-3">
          <AnswerPictures rules={rules} answers={answers} isWrong={isWrong} />
        </div>
      )}
    </div>
  );
}
