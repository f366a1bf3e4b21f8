import type { CaseResult, Explanation } from '@/judge/contract/verdict';
import type { CaseView, ExplanationView } from '../api/schemas';
import type { Locale } from '../i18n/locale';
import { translateNote } from '../i18n/translate';

export function presentExplanation(
  explanation: Explanation | undefined,
  locale: Locale,
): ExplanationView {
  const { log = '', marks = [] } = explanation ?? {};
  const notes = explanation?.notes.map((note) => translateNote(note, locale)) ?? [];
  return { message: [...notes, log].filter(Boolean).join('\n') || null, notes, log, marks };
}

export function presentCase({ explanation, ...result }: CaseResult, locale: Locale): CaseView {
  return { ...result, ...presentExplanation(explanation, locale) };
}
