import Negotiator from 'negotiator';
import { isLocale, type Locale } from './locale';

/** The best of our languages for an `Accept-Language` header; English by default. */
export function negotiateLocale(acceptLanguage: string | null): Locale {
  const wanted = new Negotiator({
    headers: { 'accept-language': acceptLanguage ?? '' },
  }).languages();
  return wanted.map((tag) => tag.split('-')[0].toLowerCase()).find(isLocale) ?? 'en';
}
