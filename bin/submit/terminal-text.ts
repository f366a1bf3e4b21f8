import { excerpt } from '@/judge/contract/excerpt';

const SHOWN_CHARACTERS = 2000;
const SHOWN_LINES = 40;

/**
 * A program's output must not move the cursor, retitle the terminal or reverse a line. Such
 * characters are spelt out, not dropped, since one may be just what makes an answer wrong.
 */
export function harmless(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(
      /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

/** As much of the start as suits a terminal, with an ellipsis where it was cut. */
export function startOf(text: string): string {
  const lines = excerpt(text, SHOWN_CHARACTERS).split('\n');
  return (lines.length > SHOWN_LINES ? [...lines.slice(0, SHOWN_LINES), '…'] : lines).join('\n');
}
