import type { Explanation } from '@/judge/contract/verdict';
import type { Locale } from '../i18n/locale';
import { translateNote } from '../i18n/translate';
import type { ExplanationView } from '../schemas';

export function presentExplanation(
  explanation: Explanation | undefined,
  locale: Locale,
): ExplanationView {
  const { notes: noteKeys = [], log = '', marks = [] } = explanation ?? {};
  const notes = noteKeys.map((note) => translateNote(note, locale));
  return {
    message: [...notes, log].filter(Boolean).join('\n') || null,
    notes,
    noteKeys,
    log,
    marks: marks.map(({ note, ...mark }) =>
      note ? { ...mark, text: translateNote(note, locale) } : mark,
    ),
  };
}

export function presentCase<Case extends { explanation: Explanation }>(
  { explanation, ...result }: Case,
  locale: Locale,
): Omit<Case, 'explanation'> & ExplanationView {
  return { ...result, ...presentExplanation(explanation, locale) };
}
