import { CornerDownRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useNoteText } from '@/app/_client/use-note-text';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { NoteText } from '@/app/_components/note-text';
import { TextBlock } from '@/app/_components/text-block';
import type { SourceMark } from '@/judge/contract/verdict';
import type { ExplanationView } from '@/lib/schemas';
import { pairMarks } from './pair-marks';

export type GoTo = (mark: SourceMark) => void;

export function Explanation({ of, onGoTo }: { of: ExplanationView; onGoTo: GoTo }): ReactNode {
  const t = useTranslations('result');
  const { sentences, logMark } = pairMarks(of, of.noteKeys.map(useNoteText()));
  return (
    <>
      {sentences.map(({ text, mark }, index) => (
        <Notice key={index} tone="info">
          <NoteText>{text}</NoteText>
          {mark && (
            <>
              {' '}
              <button type="button" className="link whitespace-nowrap" onClick={() => onGoTo(mark)}>
                {t('goToLine', { line: mark.line })}
              </button>
            </>
          )}
        </Notice>
      ))}
      {of.log && <TextBlock label={t('error')} text={of.log} tone="bad" />}
      {logMark && (
        <Button icon={CornerDownRight} onClick={() => onGoTo(logMark)}>
          {t('goToLine', { line: logMark.line })}
        </Button>
      )}
    </>
  );
}
