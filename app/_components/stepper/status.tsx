import clsx from 'clsx';
import { CircleAlert, Crosshair, Info, type LucideIcon, Scissors } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useNoteText } from '@/app/_client/use-note-text';
import { excerpt } from '@/judge/contract/excerpt';
import { isReturn } from '@/judge/contract/recording/recording';
import type { CaseView } from '@/lib/schemas';
import { NoteText } from '../note-text';
import { quoteOf } from './reading/nodes';
import type { RecordedRun } from './reading/recorded-run';
import type { Scene } from './reading/scene';
import type { LitLines } from './stepping';
import type { Remark, Travel } from './use-travel';

const LONGEST_QUOTE = 40;
const LONGEST_ERROR = 200;

function Sentence({
  icon: Icon,
  isBad,
  children,
}: {
  icon: LucideIcon;
  isBad?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <p
      className={clsx(
        'flex gap-2 rounded-lg px-2.5 py-1.5 wrap-anywhere',
        isBad ? 'bg-bad/8' : 'bg-accent/8',
      )}
    >
      <Icon className={clsx('mt-0.5 size-4 shrink-0', isBad ? 'text-bad' : 'text-accent')} />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

function code(text: ReactNode): ReactNode {
  return <code className="font-mono text-[13px] font-semibold">{text}</code>;
}

function RemarkText({ run, remark }: { run: RecordedRun; remark: Remark }): ReactNode {
  const t = useTranslations('stepper');
  if ('key' in remark) return <Sentence icon={Info}>{t(remark.key, remark.params)}</Sentence>;
  const { origin, name } = remark;
  const { kind, from = '', to = '' } = origin;
  const isOutput = kind === 'printed' || kind === 'printedLate';
  return (
    <Sentence icon={Crosshair}>
      {t.rich(`origins.${kind === 'returned' && to === '' ? 'returnedNothing' : kind}`, {
        line: `${run.lineAt(origin)}`,
        name: name ?? '',
        subject: (chunks) => (name === null ? t('partOfAnswer') : code(chunks)),
        from,
        to: isOutput ? excerpt(to.replace(/\r?\n/g, '↵'), LONGEST_QUOTE) : to,
        code,
      })}
    </Sentence>
  );
}

/** What follows the last step, if the program does not simply end. */
function Ending({ run, result }: { run: RecordedRun; result: CaseView }): ReactNode {
  const t = useTranslations();
  const notes = result.noteKeys.map(useNoteText());
  const { verdict, marks, log } = result;
  if (verdict === 'AC' || verdict === 'WA') return null;
  const error = marks.at(0)?.text ?? log.trim().split('\n').at(-1) ?? '';
  const key = run.recording.cut ? 'endsLater' : 'endsHere';
  return (
    <Sentence icon={CircleAlert} isBad>
      {t(`stepper.${key}`, { verdict: t(`verdicts.${verdict}`) })}{' '}
      {notes.length > 0 ? (
        <NoteText>{notes.join(' ')}</NoteText>
      ) : (
        code(excerpt(error, LONGEST_ERROR))
      )}
    </Sentence>
  );
}

interface StatusProps {
  run: RecordedRun;
  travel: Travel;
  scene: Scene;
  lines: LitLines;
  result: CaseView;
}

/** Says where the program is, and why the stepper is there. A screen reader also hears the line and what changed. */
export function Status({ run, travel, scene, lines, result }: StatusProps): ReactNode {
  const t = useTranslations('stepper');
  const { position, remark } = travel;
  const { current, justRan } = lines;
  const step = run.steps[position.step];
  const { cut } = run.recording;
  const state =
    position.depth < step.depth
      ? 'waiting'
      : !isReturn(step)
        ? 'next'
        : step.depth > 0
          ? 'returns'
          : 'ends';
  const changes = scene.groups
    .flatMap(({ variables }) => variables.filter(({ isChanged }) => isChanged))
    .map(({ names, cell }) => `${names[0]} = ${quoteOf(run, position.step, cell)}`);
  return (
    <div className="shrink-0 space-y-1.5 border-b px-3 py-2 text-sm">
      <div role="status" aria-label={t('status')} className="relative space-y-1.5">
        <p className="flex min-h-5 flex-wrap items-center gap-x-4">
          {current !== null && (
            <span className="border-l-3 border-accent pl-1.5 font-medium">
              {t(`states.${state}`, { line: current })}
            </span>
          )}
          <span className="sr-only">{current !== null && run.codeLines[current]}</span>
          {justRan !== null && (
            <span className="border-l-3 border-cut pl-1.5 text-muted">
              {t('justRan', { line: justRan })}
            </span>
          )}
          <span className="sr-only">
            {changes.length > 0 && t('changed', { parts: changes.join(', ') })}
          </span>
        </p>
        {remark && <RemarkText run={run} remark={remark} />}
        {position.step === run.last && <Ending run={run} result={result} />}
      </div>
      {cut && (
        <p className="flex gap-1.5 text-xs text-muted">
          <Scissors className="mt-px size-3.5 shrink-0" />
          {t(`cut.${cut}`, { steps: run.last + 1 })}
        </p>
      )}
    </div>
  );
}
