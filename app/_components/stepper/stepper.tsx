import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { useNoteText } from '@/app/_client/use-note-text';
import type { Note } from '@/judge/contract/note';
import { Button } from '../button';
import { Notice, Waiting } from '../feedback';
import { TextBlock } from '../text-block';
import { Player } from './player';
import type { StepperProps } from './stepping';

/** It takes the focus, since the button that opened it may be out of sight by now. */
function Message({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <div ref={box} tabIndex={-1} className="space-y-3 p-4 outline-none">
      {children}
    </div>
  );
}

function Recorded({ onRetry, ...props }: StepperProps & { onRetry: () => void }): ReactNode {
  const t = useTranslations();
  const noteText = useNoteText();
  const { problem, request, onClose } = props;
  const { code, input } = request;
  const language = problem.languages.find(({ id }) => id === code.language);
  const body = { problem: problem.slug, language: code.language, source: code.source, input };
  const { reply, error } = useFetched('POST /recordings', language?.isRecorded ? { body } : null);
  if (reply?.recording && reply.case)
    return <Player {...props} recording={reply.recording} result={reply.case} />;

  const noRecorder: Note = { key: 'recording.language', params: { name: language?.name ?? '' } };
  const reasons = language?.isRecorded ? reply?.noteKeys : [noRecorder];
  return (
    <Message>
      {error && (
        <Notice tone="bad" action={<Button onClick={onRetry}>{t('common.retry')}</Button>}>
          {error}
        </Notice>
      )}
      {!error && !reasons && (
        <>
          <Waiting>{t('stepper.recording')}</Waiting>
          <Button onClick={onClose}>{t('result.cancel')}</Button>
        </>
      )}
      {reply && !reply.case && <Notice tone="bad">{t('stepper.notBuilt')}</Notice>}
      {reasons?.map((note) => (
        <Notice key={note.key} tone="info">
          {noteText(note)}
        </Notice>
      ))}
      {reply?.log && <TextBlock label={t('result.error')} text={reply.log} tone="bad" />}
    </Message>
  );
}

/** Records some code on an input, and steps through it. It fills its parent. Closing it cancels the recording. */
export function Stepper(props: StepperProps): ReactNode {
  const { code, input } = props.request;
  const [attempt, setAttempt] = useState(0);
  return (
    <Recorded
      key={JSON.stringify([code.language, code.source, input, attempt])}
      {...props}
      onRetry={() => setAttempt(attempt + 1)}
    />
  );
}
