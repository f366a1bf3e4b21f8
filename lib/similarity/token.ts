import type { LanguageId } from '@/judge/contract/language';

/** A part of a text, in UTF-16 code units. `end` is not in it. */
export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  text: string;
}

/** The tokens of one function, without the functions in it. So their order in the file does not matter. */
export type Run = Token[];

export interface Program {
  language: LanguageId;
  source: string;
}

/** Stands for every name. No source has such a token, as with the next. */
export const NAME = '\0name';
/** Ends a statement, whether a semicolon, a brace or a new line did. */
export const END = '\0end';

/** Several thousand lines. */
export const MAX_TOKENS = 50_000;

const LAYOUT = new Set(['{', '}', ';', '"', "'", '`']);

/** A keyword or a sign as it is compared. Null if it is a matter of style. */
export function normalise(text: string): string | null {
  if (LAYOUT.has(text)) return null;
  return text === 'const' || text === 'var' ? 'let' : text;
}
