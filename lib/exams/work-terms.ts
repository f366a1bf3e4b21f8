import type { LanguageId } from '@/judge/contract/language';
import { examOfWork } from '../access/exam-rules';
import type { Person } from '../accounts/person';
import { NO_EXAM } from '../drafts/guards';
import { readSetsFacts } from '../problems/set-facts';
import type { Services } from '../services';
import { allowedLanguages } from '../submissions/admission';

/** For the workspace of a problem that the person sees: whose drafts it holds, and what it offers. */
export async function readWorkTerms(
  services: Services,
  person: Person | null,
  slug: string,
): Promise<{ examId: number; languages: LanguageId[] }> {
  const { db } = services;
  const { id } = await db.problem.findUniqueOrThrow({ where: { slug }, select: { id: true } });
  const facts = await readSetsFacts(db, id, person);
  return {
    examId: examOfWork(person, facts)?.id ?? NO_EXAM,
    languages: allowedLanguages(services, person, facts).map((language) => language.id),
  };
}
