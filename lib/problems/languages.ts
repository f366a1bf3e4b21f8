import type { LanguageStatus } from '@/judge/contract/language';
import type { LanguageDescription } from '@/judge/languages/language';
import type { Locale } from '../i18n/locale';
import { TRANSLATORS } from '../i18n/translate';
import { languageStatus } from '../jobs/availability';
import type { Services } from '../services';

export interface OfferedLanguage extends LanguageDescription {
  available: boolean;
  /** Null until a worker has found a toolchain. */
  version: string | null;
  /** Why it is not available. */
  reason: string | null;
}

function explainAbsence(status: LanguageStatus | undefined, locale: Locale): string | null {
  if (!status || status.available) return null;
  return TRANSLATORS[locale](`judge.absence.${status.cause}`);
}

function offer(services: Services, language: LanguageDescription, locale: Locale): OfferedLanguage {
  const status = languageStatus(services, language.id);
  const { timeFactor, extraMemoryMb } = language.allowance;
  const slowdown = status?.available ? status.slowdown : 1;
  return {
    ...language,
    allowance: { timeFactor: timeFactor * slowdown * services.settings.timeFactor, extraMemoryMb },
    available: status?.available ?? true,
    version: status?.available ? status.version : null,
    reason: explainAbsence(status, locale),
  };
}

/** Every language as this site offers it. Allowances include the host's and the sandbox's factors. */
export function listLanguages(services: Services, locale: Locale): OfferedLanguage[] {
  return services.languages.map((language) => offer(services, language, locale));
}

export function usesPortableSandbox({ scheduler }: Services): boolean {
  return scheduler.offers.some(({ sandbox }) => sandbox === 'portable');
}
