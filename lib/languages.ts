import type { LanguageDescription } from '@/judge/languages/language';
import { languageStatus } from './queue/availability';
import type { Services } from './services';

export interface OfferedLanguage extends LanguageDescription {
  available: boolean;
  /** Null until a worker has found a toolchain. */
  version: string | null;
  /** Why it is not available, as the worker put it. */
  reason: string | null;
}

function offer(services: Services, language: LanguageDescription): OfferedLanguage {
  const status = languageStatus(services, language.id);
  const { timeFactor, extraMemoryMb } = language.allowance;
  const slowdown = status?.available ? status.slowdown : 1;
  return {
    ...language,
    allowance: { timeFactor: timeFactor * slowdown * services.settings.timeFactor, extraMemoryMb },
    available: status?.available ?? true,
    version: status?.available ? status.version : null,
    reason: status?.available === false ? status.reason : null,
  };
}

/** Every language as this site offers it. Allowances include the host's and the sandbox's factors. */
export function listLanguages(services: Services): OfferedLanguage[] {
  return services.languages.map((language) => offer(services, language));
}

export function usesPortableSandbox({ scheduler }: Services): boolean {
  return scheduler.offers.some(({ sandbox }) => sandbox === 'portable');
}
