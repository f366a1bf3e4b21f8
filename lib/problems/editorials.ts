import type { Person } from '../accounts/accounts';
import type { EditorialView } from '../api/schemas';
import type { Locale } from '../i18n/locale';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { editorialAccessOf } from './editorial-access';
import { findProblem, inLocale } from './problems';
import { readEntry } from './programs';
import { currentVersion } from './versions';

/** `opens` is the reader's confirmation that they want it before solving. */
export async function readEditorial(
  services: Services,
  slug: string,
  { person, locale, opens }: { person: Person; locale: Locale; opens: boolean },
): Promise<EditorialView> {
  const { db } = services;
  const { id: problemId } = await findProblem(services, slug, person);
  const texts = await db.problemText.findMany({ where: { problemId, editorial: { not: '' } } });
  if (texts.length === 0) throw new Refusal(404, 'noEditorial');
  const { state } = await editorialAccessOf(db, problemId, person);
  if (state === 'locked') throw new Refusal(403, 'editorialLocked');
  if (state === 'closed' && !opens) throw new Refusal(403, 'editorialClosed');
  // Also after a solve: its solutions could be sent to top a speed board, or a rejudge undo the solve.
  if (person.role === 'learner') {
    const key = { userId: person.id, problemId };
    await db.editorialOpening.upsert({ where: { userId_problemId: key }, create: key, update: {} });
  }
  const { reference, solutions } = (await currentVersion(db, problemId)).programs;
  const shown = [...(reference ? [reference] : []), ...solutions].map(async (program) => ({
    name: program.name,
    language: program.language,
    source: await readEntry(db, program),
  }));
  return { editorial: inLocale(texts, locale).editorial, solutions: await Promise.all(shown) };
}
