import type { LanguageId } from '@/judge/contract/language';
import type { Person } from '../accounts/accounts';
import type { Draft } from '../api/schemas';
import { findProblem } from '../problems/problems';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { checkSourceSize } from '../submissions/source';

/** A tab left open on a shared computer must not write into the next person's drafts. */
function requireAccount(person: Person, account = person.id): void {
  if (account !== person.id) throw new Refusal(401, 'signInRequired');
}

/** A person's unsubmitted code for a problem, the most recently edited language first. */
export async function listDrafts(
  services: Services,
  person: Person,
  slug: string,
): Promise<Draft[]> {
  const { id: problemId } = await findProblem(services, slug, person);
  const drafts = await services.db.draft.findMany({
    where: { userId: person.id, problemId },
    orderBy: { updatedAt: 'desc' },
  });
  return drafts.map(({ language, source }) => ({ language: language as LanguageId, source }));
}

export async function saveDraft(
  services: Services,
  person: Person,
  slug: string,
  { language, source, account }: Draft & { account?: string },
): Promise<void> {
  requireAccount(person, account);
  checkSourceSize(source);
  const { id: problemId } = await findProblem(services, slug, person);
  const key = { userId: person.id, problemId, language };
  await services.db.draft.upsert({
    where: { userId_problemId_language: key },
    create: { ...key, source },
    update: { source },
  });
}

export async function readRunInputs(
  services: Services,
  person: Person,
  slug: string,
): Promise<string[] | null> {
  const { id: problemId } = await findProblem(services, slug, person);
  const kept = await services.db.runInputs.findFirst({ where: { userId: person.id, problemId } });
  return kept && (JSON.parse(kept.inputs) as string[] | null);
}

export async function saveRunInputs(
  services: Services,
  person: Person,
  slug: string,
  typed: { inputs: string[] | null; account?: string },
): Promise<void> {
  requireAccount(person, typed.account);
  const { id: problemId } = await findProblem(services, slug, person);
  const key = { userId: person.id, problemId };
  const inputs = JSON.stringify(typed.inputs);
  await services.db.runInputs.upsert({
    where: { userId_problemId: key },
    create: { ...key, inputs },
    update: { inputs },
    select: { problemId: true },
  });
}
