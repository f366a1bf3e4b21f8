import clsx from 'clsx';
import type { MouseEvent, ReactNode } from 'react';
import { linesOf } from '@/lib/base/source-lines';
import type { Lines } from '@/lib/schemas';

const BAND = 'pointer-events-none absolute inset-x-0 h-5';

/** Highlights a line of the page's listing, and scrolls to it. */
export function showLine(line: number): void {
  for (const marker of document.querySelectorAll<HTMLElement>('[data-first-line]')) {
    const offset = line - Number(marker.dataset.firstLine);
    marker.hidden = offset < 0 || offset >= Number(marker.dataset.lineCount);
    marker.style.marginTop = `${offset}lh`;
    if (!marker.hidden) marker.scrollIntoView({ block: 'center' });
  }
}

export interface Band {
  lines: NonNullable<Lines>;
  className: string;
}

interface CodeLinesProps {
  label: string;
  lines: string[];
  /** The number of the first one. */
  first?: number;
  bands?: Band[];
  /** A line's number was clicked. */
  onPick?: (line: number, withShift: boolean) => void;
}

/** Two blocks of text side by side, so that a long file stays light and copies without its numbers. */
export function CodeLines({
  label,
  lines,
  first = 1,
  bands = [],
  onPick,
}: CodeLinesProps): ReactNode {
  function pick({ currentTarget, clientY, shiftKey }: MouseEvent): void {
    const { top, height } = currentTarget.getBoundingClientRect();
    const offset = Math.floor(((clientY - top) / height) * lines.length);
    onPick?.(first + Math.max(0, Math.min(offset, lines.length - 1)), shiftKey);
  }
  return (
    <div className="relative my-3 flex items-start font-mono text-[13px] leading-5">
      <div
        hidden
        data-first-line={first}
        data-line-count={lines.length}
        className={clsx(BAND, 'bg-bad/15')}
      />
      {bands.map((band, index) => {
        const from = Math.max(band.lines.first - first, 0);
        const count = Math.min(band.lines.last - first + 1, lines.length) - from;
        const style = { marginTop: `${from}lh`, height: `${count}lh` };
        return (
          count > 0 && <div key={index} style={style} className={clsx(BAND, band.className)} />
        );
      })}
      <pre
        aria-hidden
        data-line-numbers
        onClick={onPick && pick}
        className={clsx(
          'min-w-12 px-3 text-right text-muted select-none',
          onPick && 'cursor-pointer hover:text-accent',
        )}
      >
        {lines.map((_, index) => first + index).join('\n')}
      </pre>
      <pre
        role="group"
        aria-label={label}
        tabIndex={0}
        className="min-w-0 flex-1 overflow-x-auto pr-4 -outline-offset-2"
      >
        <code>{lines.join('\n')}</code>
      </pre>
    </div>
  );
}

export function CodeListing({ label, source }: { label: string; source: string }): ReactNode {
  return (
    <div className="card overflow-hidden">
      <CodeLines label={label} lines={linesOf(source)} />
    </div>
  );
}
