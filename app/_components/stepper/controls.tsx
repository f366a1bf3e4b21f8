import {
  ChevronDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronUp,
  RedoDot,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, type Ref, useMemo } from 'react';
import { IconButton } from '../button';
import { type Direction, linesRunIn } from './reading/moves';
import { nameOfVariable, type Variable } from './reading/places';
import type { RecordedRun } from './reading/recorded-run';
import type { Scene } from './reading/scene';
import type { Travel } from './use-travel';

const SELECT = 'h-8 w-0 min-w-0 flex-1 rounded-lg border bg-surface px-1.5 text-sm';

function keyOf(variable: Variable): string {
  return `${variable.frameId} ${nameOfVariable(variable)}`;
}

interface JumpsProps {
  labels: [earlier: string, later: string];
  onJump: ((direction: Direction) => void) | null;
  children: ReactNode;
}

function Jumps({ labels, onJump, children }: JumpsProps): ReactNode {
  return (
    <div className="flex min-w-0 flex-1 items-center">
      {children}
      <IconButton
        label={labels[0]}
        icon={ChevronUp}
        disabled={!onJump}
        repeats
        onClick={() => onJump?.(-1)}
      />
      <IconButton
        label={labels[1]}
        icon={ChevronDown}
        disabled={!onJump}
        repeats
        onClick={() => onJump?.(1)}
      />
    </div>
  );
}

interface ControlsProps {
  run: RecordedRun;
  travel: Travel;
  scene: Scene;
  slider: Ref<HTMLInputElement>;
}

export function Controls({ run, travel, scene, slider }: ControlsProps): ReactNode {
  const t = useTranslations('stepper');
  const { position, followed, toStep } = travel;
  const { step } = position;
  const line = run.lineAt(position);
  const count = { step: step + 1, total: run.last + 1 };
  const lines = useMemo(() => linesRunIn(run), [run]);
  const lineOptions = useMemo(
    () =>
      lines.map((each) => (
        <option key={each} value={each}>
          {t('line', { line: each })}
        </option>
      )),
    [lines, t],
  );
  const shown = scene.groups.flatMap(({ variables }) => variables.map(({ variable }) => variable));
  const variables = new Map(
    [followed, ...shown].flatMap((each) => (each ? [[keyOf(each), each]] : [])),
  );

  return (
    <div
      role="group"
      aria-label={t('controls')}
      className="shrink-0 space-y-1 border-b px-2 py-1.5"
    >
      <div className="flex items-center gap-0.5">
        <IconButton
          label={t('first')}
          icon={ChevronFirst}
          className="@max-md:hidden"
          onClick={() => toStep(0)}
        />
        <IconButton
          label={t('back')}
          icon={ChevronLeft}
          variant="plain"
          repeats
          onClick={() => toStep(step - 1)}
        />
        <IconButton
          label={t('forward')}
          icon={ChevronRight}
          variant="primary"
          repeats
          onClick={() => toStep(step + 1)}
        />
        <IconButton label={t('over')} icon={RedoDot} repeats onClick={() => travel.over(1)} />
        <IconButton
          label={t('last')}
          icon={ChevronLast}
          className="@max-md:hidden"
          onClick={() => toStep(run.last)}
        />
        <input
          ref={slider}
          type="range"
          aria-label={t('step')}
          aria-valuetext={t('stepOf', count)}
          min={1}
          max={count.total}
          value={count.step}
          onChange={({ target }) => toStep(target.valueAsNumber - 1)}
          className="mx-1.5 h-6 min-w-0 flex-1 rounded-full accent-accent"
        />
        {/* Its width must not change, or the slider would move under the finger. */}
        <span
          aria-hidden
          className="flex shrink-0 items-end gap-x-1 text-xs leading-4 whitespace-nowrap text-muted tabular-nums @max-md:flex-col"
        >
          <span
            style={{ width: `${`${count.total}`.length + 0.5}ch` }}
            className="text-right font-medium text-ink"
          >
            {count.step}
          </span>
          <span>/ {count.total}</span>
        </span>
      </div>
      <div className="flex gap-2">
        <Jumps labels={[t('lineEarlier'), t('lineLater')]} onJump={travel.toLine}>
          <select
            aria-label={t('chooseLine')}
            value={line ?? ''}
            onChange={({ target }) => travel.toChosenLine(1, Number(target.value))}
            className={SELECT}
          >
            {(line === null || !lines.includes(line)) && (
              <option value={line ?? ''} hidden>
                {line !== null && t('line', { line })}
              </option>
            )}
            {lineOptions}
          </select>
        </Jumps>
        <Jumps labels={[t('changeEarlier'), t('changeLater')]} onJump={followed && travel.toChange}>
          <select
            aria-label={t('chooseVariable')}
            value={followed ? keyOf(followed) : ''}
            onChange={({ target }) => travel.follow(variables.get(target.value) ?? null)}
            className={SELECT}
          >
            <option value="">{t('noVariable')}</option>
            {[...variables].map(([key, variable]) => (
              <option key={key} value={key}>
                {nameOfVariable(variable)}
              </option>
            ))}
          </select>
        </Jumps>
      </div>
    </div>
  );
}
