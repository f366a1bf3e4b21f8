import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Replay } from '@/judge/contract/replay';
import { IconButton } from '../button';
import { Figure } from '../pictures/figure';
import { GridPicture } from '../pictures/grid-picture';
import { paletteOf } from '../pictures/palette';
import { Parts } from './parts/parts';
import { sceneAt, startOf } from './scene';

const SHOWN_ANSWER_CHARACTERS = 96;
/** A frame of parts is understood from its caption, which takes time to read. */
const READING_MS = 2500;

/** A long replay of a grid plays faster, so that it takes about half a minute. */
function frameMsOf({ grid, frames }: Replay): number {
  if (!grid) return READING_MS;
  return Math.max(150, Math.min(1200, 30_000 / frames.length));
}

/** The end of the answer so far, with what the frame added marked. */
function AnswerSoFar({ answer, added }: { answer: string; added: number }): ReactNode {
  const t = useTranslations('replay');
  const tail = answer.slice(-SHOWN_ANSWER_CHARACTERS);
  const split = Math.max(0, tail.length - added);
  return (
    <Figure label={t('answer')}>
      <pre className="min-h-10 rounded-lg bg-sunken px-3 py-2 font-mono text-[15px] leading-6 break-all whitespace-pre-wrap">
        {tail !== answer && '…'}
        {tail.slice(0, split)}
        <b className="text-accent underline underline-offset-4">{tail.slice(split)}</b>
      </pre>
    </Figure>
  );
}

interface PlayerProps {
  replay: Replay;
  height: number;
  takesFocus?: boolean;
}

export function Player({ replay, height, takesFocus }: PlayerProps): ReactNode {
  const t = useTranslations('replay');
  const locale = useLocale();
  const [step, setStep] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(false);
  const last = replay.frames.length - 1;
  const isPlaying = wantsPlay && step < last;
  const start = useMemo(() => startOf(replay), [replay]);
  const palette = useMemo(() => {
    const written = replay.frames.flatMap(({ set = [] }) => set.map(([, , cell]) => cell));
    return paletteOf([...start, written]);
  }, [replay, start]);
  const { answer, ...scene } = sceneAt(replay, start, step);
  const { caption, append = '' } = replay.frames[step];
  const longestCaption = replay.frames
    .map((frame) => frame.caption[locale])
    .reduce((longest, each) => (each.length > longest.length ? each : longest));

  useEffect(() => {
    if (!isPlaying) return;
    const timer = window.setTimeout(() => setStep(step + 1), frameMsOf(replay));
    return () => window.clearTimeout(timer);
  }, [isPlaying, step, replay]);

  function goTo(wished: number): void {
    setWantsPlay(false);
    setStep(Math.max(0, Math.min(wished, last)));
  }

  function togglePlay(): void {
    if (!isPlaying) setStep(step === last ? 0 : step + 1);
    setWantsPlay(!isPlaying);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target !== undefined) goTo(target);
    else if (event.key === ' ' && !(event.target instanceof HTMLButtonElement)) togglePlay();
    else return;
    event.preventDefault();
  }

  const restIcon = step === last ? RotateCcw : Play;
  const controls = (
    <div className="flex items-center gap-1">
      <IconButton
        variant="primary"
        autoFocus={takesFocus}
        label={t(isPlaying ? 'pause' : 'play')}
        icon={isPlaying ? Pause : restIcon}
        repeats
        onClick={togglePlay}
      />
      <IconButton label={t('back')} icon={ChevronLeft} repeats onClick={() => goTo(step - 1)} />
      <IconButton label={t('forward')} icon={ChevronRight} repeats onClick={() => goTo(step + 1)} />
      <input
        type="range"
        aria-label={t('step')}
        min={1}
        max={last + 1}
        value={step + 1}
        onChange={(event) => goTo(event.target.valueAsNumber - 1)}
        className="mx-1 h-6 min-w-0 flex-1 rounded-full accent-accent"
      />
      <span className="min-w-12 text-right text-xs whitespace-nowrap text-muted tabular-nums">
        {step + 1} / {last + 1}
      </span>
    </div>
  );
  // Captions that change by themselves would talk over each other.
  const words = (
    <p aria-live={isPlaying ? 'off' : 'polite'} className="min-h-12 text-sm leading-6">
      {caption[locale]}
    </p>
  );
  const answerSoFar = answer !== null && <AnswerSoFar answer={answer} added={append.length} />;
  return (
    <div role="group" aria-label={t('title')} onKeyDown={onKeyDown} className="space-y-3">
      {replay.grid ? (
        <>
          <div className="flex flex-wrap items-center justify-center gap-x-6 gap-y-3">
            <GridPicture {...scene} palette={palette} height={height} zoom={height / 150} />
            <div className="min-w-48 flex-1 space-y-2">
              {words}
              {answerSoFar}
            </div>
          </div>
          {controls}
        </>
      ) : (
        <>
          {/* Parts grow and shrink, so the controls come first, and stay under the finger. */}
          {controls}
          <div className="grid grid-cols-1 *:col-start-1 *:row-start-1">
            {words}
            <p className="invisible text-sm leading-6">{longestCaption}</p>
          </div>
          <div style={{ minHeight: height }} className="space-y-3">
            <Parts frames={replay.frames} step={step} />
            {answerSoFar}
          </div>
        </>
      )}
    </div>
  );
}
