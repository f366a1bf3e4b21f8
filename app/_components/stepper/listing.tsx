import './stepper.css';
import { useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { linesOf } from './reading/code-lines';
import type { LitLines } from './stepping';

const LINE_HEIGHT = 20;

interface ListingProps {
  source: string;
  lines: LitLines;
  onLine: (line: number, isBackwards: boolean) => void;
}

/** The recorded code, where no editor shows it. Only the two lights move from step to step. */
export function Listing({ source, lines: { current, justRan }, onLine }: ListingProps): ReactNode {
  const t = useTranslations('stepper');
  const box = useRef<HTMLDivElement>(null);
  const texts = useMemo(() => {
    const all = linesOf(source.trimEnd());
    return { numbers: all.map((_, index) => index + 1).join('\n'), code: all.join('\n') };
  }, [source]);

  useEffect(() => {
    const element = box.current;
    if (!element || current === null) return;
    // It is also shown again, or made smaller, while the line stays.
    const observer = new ResizeObserver(() => {
      const top = (current - 1) * LINE_HEIGHT - element.scrollTop;
      if (top < 0 || top + 2 * LINE_HEIGHT > element.clientHeight)
        element.scrollTop += top - (element.clientHeight - LINE_HEIGHT) / 2;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [current]);

  function pick({ currentTarget, clientY, shiftKey }: MouseEvent): void {
    onLine(
      1 + Math.floor((clientY - currentTarget.getBoundingClientRect().top) / LINE_HEIGHT),
      shiftKey,
    );
  }
  const light = (line: number | null, className: string) =>
    line !== null && (
      <div
        style={{ top: (line - 1) * LINE_HEIGHT, height: LINE_HEIGHT }}
        className={`pointer-events-none absolute inset-x-0 ${className}`}
      />
    );
  return (
    <div
      ref={box}
      role="group"
      aria-label={t('code')}
      tabIndex={0}
      className="min-h-0 flex-1 overflow-auto py-1.5 -outline-offset-2"
    >
      <div
        style={{ lineHeight: `${LINE_HEIGHT}px` }}
        className="relative flex w-max min-w-full overflow-hidden font-mono text-xs md:text-[13px]"
      >
        {light(justRan, 'step-just-ran')}
        {light(current, 'step-current')}
        <pre
          aria-hidden
          onClick={pick}
          className="cursor-pointer px-3 text-right text-muted select-none"
        >
          {texts.numbers}
        </pre>
        <pre className="pr-3 [tab-size:4]">{texts.code}</pre>
      </div>
    </div>
  );
}
