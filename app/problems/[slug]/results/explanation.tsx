import { CornerDownRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useNoteText } from '@/app/_client/use-note-text';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { TextBlock } from '@/app/_components/text-block';
import type { SourceMark } from '@/judge/contract/verdict';
import type { ExplanationView } from '@/lib/schemas';

export type GoTo = (mark: SourceMark) => void;

export function Explanation({
  of: { noteKeys, log, marks },
  onGoTo,
}: {
  of: ExplanationView;
  onGoTo: GoTo;
}): ReactNode {
  const t = useTranslations('result');
  const notes = noteKeys.map(useNoteText());
  return (
    <>
      {notes.map((note) => (
        <Notice key={note} tone="info">
          {note}
        </Notice>
      ))}
      {log && <TextBlock label={t('error')} text={log} tone="bad" />}
      {marks.length > 0 && (
        <Button icon={CornerDownRight} onClick={() => onGoTo(marks[0])}>
          {t('goToLine', { line: marks[0].line })}
        </Button>
      )}
    </>
  );
}
