import type { ReactNode } from 'react';

const MARKER_ID = 'marked-line';

/** Highlights a line of the page's listing, and scrolls to it. */
export function showLine(line: number): void {
  const marker = document.getElementById(MARKER_ID);
  if (!marker) return;
  marker.hidden = false;
  marker.style.marginTop = `${line - 1}lh`;
  marker.scrollIntoView({ block: 'center' });
}

/** Two blocks of text side by side, so that a long file stays light and copies without its numbers. */
export function CodeListing({ label, source }: { label: string; source: string }): ReactNode {
  const lines = source.replace(/\r?\n$/, '').split(/\r\n?|\n/);
  return (
    <div className="card relative flex overflow-hidden py-3 font-mono text-[13px] leading-5">
      <div id={MARKER_ID} hidden className="pointer-events-none absolute inset-x-0 h-5 bg-bad/15" />
      <pre aria-hidden className="px-3 text-right text-muted select-none">
        {lines.map((_, index) => index + 1).join('\n')}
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
