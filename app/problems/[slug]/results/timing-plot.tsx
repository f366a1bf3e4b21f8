import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { useWidth } from '@/app/_client/use-width';
import { Notice, Waiting } from '@/app/_components/feedback';
import type { TimingView } from '@/lib/schemas';

const HEIGHT = 170;
const EDGE = { top: 10, right: 24, bottom: 22, left: 58 };
const UNITS = ['B', 'KB', 'MB'];

/** A round step that covers `most` in four or fewer. */
function stepFor(most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / 4)));
  return power * ([1, 2, 5].find((factor) => factor * power * 4 >= most) ?? 10);
}

function Mine({ x, y }: { x: number; y: number }): ReactNode {
  return <circle cx={x} cy={y} r={4} className="fill-accent/85" />;
}

function Correct({ x, y }: { x: number; y: number }): ReactNode {
  return (
    <path
      d={`M${x} ${y - 5}l5 5l-5 5l-5-5z`}
      strokeWidth={1.5}
      className="fill-none stroke-muted"
    />
  );
}

function Plot({ tests }: TimingView): ReactNode {
  const t = useTranslations('timing');
  const format = useFormatter();
  const [width, followWidth] = useWidth();
  const powers = tests.map(({ inputBytes }) => Math.log10(Math.max(1, inputBytes)));
  const first = Math.floor(Math.min(...powers));
  const decades = Math.max(1, Math.ceil(Math.max(...powers)) - first);
  const slowest = Math.max(...tests.map(({ cpuMs }) => cpuMs));
  const slowestCorrect = Math.max(...tests.map(({ correctCpuMs }) => correctCpuMs ?? -1));
  const most = Math.max(1, slowest, slowestCorrect);
  const step = stepFor(most);
  const steps = Math.ceil(most / step);
  const xOf = (power: number) =>
    EDGE.left + ((power - first) / decades) * (width - EDGE.left - EDGE.right);
  const yOf = (ms: number) =>
    HEIGHT - EDGE.bottom - (ms / (steps * step)) * (HEIGHT - EDGE.top - EDGE.bottom);
  const upTo = (last: number) => Array.from({ length: last + 1 }, (_, index) => index);
  // A narrow plot has room for every other label only.
  const labelled = upTo(decades).filter((decade) => width / decades > 70 || decade % 2 === 0);
  const series = [
    { Sign: Mine, label: t('mine', { ms: slowest }) },
    ...(slowestCorrect < 0 ? [] : [{ Sign: Correct, label: t('correct', { ms: slowestCorrect }) }]),
  ];

  return (
    <figure aria-label={t('title')} className="card space-y-2 p-3">
      <figcaption className="flex flex-wrap items-center gap-x-4 gap-y-1 text-xs text-muted">
        <span className="mr-auto text-sm font-bold text-ink">{t('title')}</span>
        {series.map(({ Sign, label }) => (
          <span key={label} className="flex items-center gap-1">
            <svg aria-hidden className="size-3">
              <Sign x={6} y={6} />
            </svg>
            {label}
          </span>
        ))}
      </figcaption>
      <svg
        ref={followWidth}
        role="img"
        aria-label={t('description')}
        height={HEIGHT}
        className="w-full fill-muted text-[11px]"
      >
        {upTo(steps).map((index) => (
          <g key={index} transform={`translate(0 ${yOf(index * step)})`}>
            <line x1={EDGE.left} x2={width - EDGE.right} className="stroke-line" />
            <text x={EDGE.left - 8} dy="0.35em" textAnchor="end">
              {format.number(index * step)} ms
            </text>
          </g>
        ))}
        {labelled.map((decade) => (
          <text key={decade} x={xOf(first + decade)} y={HEIGHT - 4} textAnchor="middle">
            {10 ** ((first + decade) % 3)} {UNITS[Math.floor((first + decade) / 3)]}
          </text>
        ))}
        {tests.map(({ name, cpuMs, correctCpuMs }, index) => (
          <g key={index}>
            <title>{`${name}: ${cpuMs} ms`}</title>
            {correctCpuMs !== null && <Correct x={xOf(powers[index])} y={yOf(correctCpuMs)} />}
            <Mine x={xOf(powers[index])} y={yOf(cpuMs)} />
          </g>
        ))}
      </svg>
    </figure>
  );
}

export function TimingPlot({ submissionId }: { submissionId: number }): ReactNode {
  const t = useTranslations('timing');
  const { reply, error } = useFetched('GET /submissions/{id}/timing', {
    params: { id: submissionId },
  });
  if (reply) return <Plot {...reply} />;
  if (error) return <Notice tone="bad">{error}</Notice>;
  return (
    <div className="card p-4">
      <Waiting>{t('loading')}</Waiting>
    </div>
  );
}
