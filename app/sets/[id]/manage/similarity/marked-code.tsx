import type { ReactNode } from 'react';
import type { MarkedWork } from '@/lib/similarity/pair';

/** They differ by more than colour. */
export const MARK_STYLES = {
  counted: 'bg-cut/25 text-ink',
  uncounted: 'text-muted underline decoration-dotted underline-offset-4',
};

/** Each side scrolls by itself, so that a moved function can be brought beside its match. */
export function MarkedCode({
  label,
  source,
  marks,
}: Pick<MarkedWork, 'source' | 'marks'> & { label: string }): ReactNode {
  const lines = source.replace(/\n$/, '').split('\n');
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="card flex max-h-[75vh] items-start overflow-auto py-3 font-mono text-[13px] leading-5"
    >
      <pre aria-hidden className="px-3 text-right text-muted select-none">
        {lines.map((_, index) => index + 1).join('\n')}
      </pre>
      <pre className="pr-4 [tab-size:4]">
        <code>
          {marks.flatMap(({ start, end, counts }, index) => [
            source.slice(marks[index - 1]?.end ?? 0, start),
            counts ? (
              <mark key={start} className={MARK_STYLES.counted}>
                {source.slice(start, end)}
              </mark>
            ) : (
              <span key={start} className={MARK_STYLES.uncounted}>
                {source.slice(start, end)}
              </span>
            ),
          ])}
          {source.slice(marks.at(-1)?.end ?? 0)}
        </code>
      </pre>
    </div>
  );
}
