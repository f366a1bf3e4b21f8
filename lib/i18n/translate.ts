import { createTranslator } from 'use-intl/core';
import type { Note } from '@/judge/contract/note';
import type { Refusal } from '../refusal';
import type { Locale } from './locale';
import { MESSAGES } from './messages';

function translatorFor(locale: Locale) {
  return createTranslator({ locale, messages: MESSAGES[locale] });
}

export const TRANSLATORS = { en: translatorFor('en'), ko: translatorFor('ko') };

export function translateNote({ key, params, line }: Note, locale: Locale): string {
  const translate = TRANSLATORS[locale];
  const message = translate(`judge.${key}`, params);
  return line === undefined ? message : translate('judge.onLine', { line, message });
}

export function translateRefusal(
  { key, details: { params, note } }: Refusal,
  locale: Locale,
): string {
  const reason = note ? translateNote(note, locale) : '';
  return TRANSLATORS[locale](`refusals.${key}`, { reason, ...params });
}
