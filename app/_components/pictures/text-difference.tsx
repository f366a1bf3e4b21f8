import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { excerpt } from '@/judge/contract/excerpt';
import type { Span } from './drawing/text-differences';

const CONTEXT_CHARACTERS = 40;
const SIGNS: Partial<Record<string, string>> = { ' ': '·', '\t': '→', '\r': '␍', '\n': '↵\n' };

/** Each character knows its offset in the whole text. */
function withVisibleSpace(text: string, offset: number): ReactNode {
  return [...text.matchAll(/[^]/gu)].map(({ 0: character, index }) => {
    const isInvisible = /[\s\p{Cc}\p{Cf}]/u.test(character);
    const sign = SIGNS[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`;
    return (
      <span
        key={index}
        data-part={offset + index}
        className={isInvisible ? 'text-muted' : undefined}
      >
        {isInvisible ? sign : character}
      </span>
    );
  });
}

interface TextDifferenceProps {
  text: string;
  span: Span;
}

/** The part of a text around its first difference from another. */
export function TextDifference({ text, span: { start, end } }: TextDifferenceProps): ReactNode {
  const t = useTranslations('picture');
  const from = Math.max(0, start - CONTEXT_CHARACTERS);
  return (
    <pre className="min-w-24 rounded-lg bg-sunken px-3 py-2 font-mono text-[15px] leading-6 break-all whitespace-pre-wrap">
      {from > 0 && '…'}
      {withVisibleSpace(text.slice(from, start).toWellFormed(), from)}
      <mark className="rounded-sm bg-bad/15 px-0.5 font-bold text-bad underline decoration-2 underline-offset-4">
        {start === end ? (
          <span data-part={start} className="font-sans text-xs">
            {t('textEnds')}
          </span>
        ) : (
          withVisibleSpace(excerpt(text.slice(start, end), CONTEXT_CHARACTERS), start)
        )}
      </mark>
      {withVisibleSpace(excerpt(text.slice(end), CONTEXT_CHARACTERS), end)}
    </pre>
  );
}
