import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, memo, type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { Recording } from '@/judge/contract/recording/recording';
import type { CaseView } from '@/lib/schemas';
import { Button } from '../button';
import { Notice } from '../feedback';
import { usePreferredView } from '../pictures/view-toggle';
import { CallStack } from './call-stack';
import { Controls } from './controls';
import { Listing } from './listing';
import { Output } from './output';
import { RecordedRun } from './reading/recorded-run';
import { type Scene, sceneAt } from './reading/scene';
import { Status } from './status';
import type { StepperProps } from './stepping';
import { TracedCase } from './traced-case';
import { useEditorLights } from './use-editor-lights';
import { type Travel, useTravel } from './use-travel';
import { Variables } from './variables';

const MOST_COLUMNS_BESIDE_STACK = 9;
/** It is the same at every step. */
const StillCase = memo(TracedCase);

function needsWidth({ groups }: Scene): boolean {
  return groups.some(({ variables }) =>
    variables.some(
      ({ value }) => value.kind === 'grid' && value.axes[1].to > MOST_COLUMNS_BESIDE_STACK,
    ),
  );
}

function actionOf({ key, shiftKey }: KeyboardEvent, travel: Travel): (() => void) | undefined {
  const { step } = travel.position;
  const actions: Partial<Record<string, () => void>> = {
    ArrowLeft: () => (shiftKey ? travel.over(-1) : travel.toStep(step - 1)),
    ArrowRight: () => (shiftKey ? travel.over(1) : travel.toStep(step + 1)),
    ArrowUp: () => (shiftKey ? travel.toChange(-1) : travel.toLine(-1)),
    ArrowDown: () => (shiftKey ? travel.toChange(1) : travel.toLine(1)),
    Home: () => travel.toStep(0),
    End: () => travel.toStep(Infinity),
  };
  return actions[key];
}

interface PlayerProps extends StepperProps {
  recording: Recording;
  /** Of the plain run. */
  result: CaseView;
}

export function Player({
  problem: { rules },
  request,
  editor,
  onRecordAgain,
  onClose,
  recording,
  result,
}: PlayerProps): ReactNode {
  const t = useTranslations('stepper');
  const { code } = request;
  const { language, source } = code;
  const isCalled = rules.call.mode !== 'stdin';
  const run = useMemo(
    () => new RecordedRun(recording, { language, source, isCalled }),
    [recording, language, source, isCalled],
  );
  const travel = useTravel(run, rules, result, request);
  const { position, remark } = travel;
  const origin = remark && 'origin' in remark ? remark.origin : undefined;
  const isText = usePreferredView() === 'text';
  const scene = useMemo(
    () => sceneAt(run, position, { traced: origin?.place, isText }),
    [run, position, origin, isText],
  );

  const isRunning = position.depth === run.steps[position.step].depth;
  const cause = isRunning && !origin ? run.causeOf(position.step) : null;
  const lines = { current: run.lineAt(position), justRan: cause && run.lineAt(cause) };

  // What was picked may be gone at the step that it leads to, and the keys must go on working.
  const slider = useRef<HTMLInputElement>(null);
  const takeFocus = () => slider.current?.focus({ preventScroll: true });
  useEffect(() => {
    // A recording may arrive while the learner has gone on typing.
    if (!document.activeElement?.closest('[role=code], input, textarea')) takeFocus();
  }, [request, origin]);

  function pickLine(line: number, isBackwards: boolean): void {
    travel.toChosenLine(isBackwards ? -1 : 1, line);
    takeFocus();
  }
  const isInEditor = useEditorLights(editor, code, lines, pickLine);

  function onKeyDown(event: KeyboardEvent): void {
    const { target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || target instanceof HTMLSelectElement) return;
    const action = event.key === 'Escape' ? onClose : actionOf(event, travel);
    if (!action) return;
    event.preventDefault();
    if ((target as Element).closest('[data-changing]')) takeFocus();
    action();
  }

  return (
    <div
      tabIndex={-1}
      onKeyDown={onKeyDown}
      className="@container flex h-full min-h-96 flex-col outline-none"
    >
      <Controls run={run} travel={travel} scene={scene} slider={slider} />
      <Status run={run} travel={travel} scene={scene} lines={lines} result={result} />
      <div className="flex min-h-0 flex-1 flex-col @4xl:flex-row">
        <div
          className={clsx(
            'flex max-h-[36%] shrink-0 flex-col border-b @4xl:max-h-none @4xl:w-[42%] @4xl:border-r @4xl:border-b-0',
            isInEditor && 'md:hidden',
          )}
        >
          <Listing source={source} lines={lines} onLine={pickLine} />
        </div>
        <div className="relative min-h-0 min-w-0 flex-1 space-y-4 overflow-y-auto p-3">
          {editor && !isInEditor && (
            <Notice
              tone="info"
              action={<Button onClick={onRecordAgain}>{t('recordAgain')}</Button>}
            >
              {t('editorDiffers')}
            </Notice>
          )}
          <div
            data-changing
            className={clsx(
              'grid grid-cols-1 items-start gap-4',
              !needsWidth(scene) && '@lg:grid-cols-[minmax(0,1fr)_11.5rem]',
            )}
          >
            <Variables run={run} travel={travel} scene={scene} />
            <div className="min-w-0 space-y-4">
              <CallStack run={run} position={position} onDepth={travel.toDepth} />
              {(!isCalled || recording.output !== '') && <Output run={run} travel={travel} />}
            </div>
          </div>
          <details open={!request.part} className="border-t pt-2">
            <summary className="caption py-1">{t('case')}</summary>
            <div className="pt-2">
              <StillCase rules={rules} result={result} onTrace={travel.traceAnswer} />
            </div>
          </details>
        </div>
      </div>
    </div>
  );
}
