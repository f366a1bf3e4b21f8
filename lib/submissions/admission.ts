// What the sets that hold a problem say to a submission.
import type { LanguageId } from '@/judge/contract/language';
import { examOfWork } from '../access/exam-rules';
import type { Asker, SetsFacts } from '../access/facts';
import { whyNot } from '../access/policy';
import { Refusal } from '../base/refusal';
import type { Services } from '../services';

/** Once someone's time in an exam is up, its languages are still those of their drafts. */
export function allowedLanguages(
  { languages }: Pick<Services, 'languages'>,
  person: Asker,
  facts: SetsFacts,
): Services['languages'] {
  return languages.filter(({ id: language }) => {
    const denial = whyNot(person, 'submit', { ...facts, language });
    if (denial !== 'examOver') return denial === null;
    return examOfWork(person, facts)?.languages?.includes(language) ?? true;
  });
}

export function requireAdmission(
  services: Pick<Services, 'languages'>,
  person: Asker,
  facts: SetsFacts,
  language: LanguageId,
): void {
  const denial = whyNot(person, 'submit', { ...facts, language });
  if (denial === 'examOver') throw new Refusal(403, denial);
  if (!denial) return;
  const names = allowedLanguages(services, person, facts).map(({ name }) => name);
  throw new Refusal(422, denial, { params: { allowed: names.join(', ') } });
}
