import './stepper.css';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type MouseEvent, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { linesOf } from './reading/code-lines';
import type { LitLines } from './stepping';

/** In characters. The rest of a wrapped line stays indented, or Python would read wrongly. */
const DEEPEST_HANG = 16;

interface LineProps {
  number: number;
  text: string;
  light: string | false;
}

/** A long line wraps, since a finger scrolls sideways badly. */
const Line = memo(function Line({ number, text, light }: LineProps): ReactNode {
  const hang = Math.min(text.search(/[^ ]|$/), DEEPEST_HANG) + 2;
  return (
    <div className={clsx('flex pr-2', light)}>
      <span
        aria-hidden
        data-line={number}
        className="w-10 shrink-0 cursor-pointer pr-2.5 text-right text-ink/70 select-none"
      >
        {number}
      </span>
      <code
        style={{ paddingLeft: `${hang}ch`, textIndent: `${-hang}ch` }}
        className="min-w-0 break-normal wrap-anywhere whitespace-pre-wrap"
      >
        {text}
      </code>
    </div>
  );
});

interface ListingProps {
  source: string;
  lines: LitLines;
  onLine: (line: number, isBackwards: boolean) => void;
}

/** The recorded code, where no editor shows it. */
export function Listing({ source, lines: { current, justRan }, onLine }: ListingProps): ReactNode {
  const t = useTranslations('stepper');
  const box = useRef<HTMLDivElement>(null);
  const texts = useMemo(() => linesOf(source.trimEnd()), [source]);

  useEffect(() => {
    const [element, line] = [box.current, box.current?.querySelector('.step-current')];
    if (!element || !(line instanceof HTMLElement)) return;
    // It is also shown again, or made smaller, while the line stays.
    const observer = new ResizeObserver(() => {
      const [top, room] = [
        line.offsetTop - element.scrollTop,
        element.clientHeight - line.offsetHeight,
      ];
      if (top < 0 || top > room) element.scrollTop += top - room / 2;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [current]);

  function pick({ target, shiftKey }: MouseEvent): void {
    const line = (target as HTMLElement).dataset.line;
    if (line) onLine(Number(line), shiftKey);
  }
  return (
    <div
      ref={box}
      role="group"
      aria-label={t('code')}
      tabIndex={0}
      onClick={pick}
      className="relative min-h-0 flex-1 overflow-y-auto py-1.5 font-mono text-xs leading-5 [tab-size:4] -outline-offset-2 md:text-[13px]"
    >
      {texts.map((text, index) => {
        const number = index + 1;
        const light = number === current ? 'step-current' : number === justRan && 'step-just-ran';
        return <Line key={number} {...{ number, text, light }} />;
      })}
    </div>
  );
}
