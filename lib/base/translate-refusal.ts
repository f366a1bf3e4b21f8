import type { Locale } from '../i18n/locale';
import { translateWithDetails } from '../i18n/translate';
import type { Refusal } from './refusal';

export function translateRefusal({ key, details }: Refusal, locale: Locale): string {
  return translateWithDetails(`refusals.${key}`, details, locale);
}
