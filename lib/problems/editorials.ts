import { can, SITE } from '../access/policy';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import { distinctReadings, pacedChanges } from '../base/watch';
import type { Locale } from '../i18n/locale';
import { htmlOf } from '../markdown/stored';
import type { EditorialAccess, EditorialView } from '../schemas';
import type { Services } from '../services';
import { editorialAccessOf } from './editorial-access';
import { findProblem, inLocale } from './problems';
import { readEntry } from './programs';
import { requireHelp } from './set-facts';
import { currentVersion } from './versions';

/** `opens` is the reader's confirmation that they want it before solving. */
export async function readEditorial(
  services: Services,
  slug: string,
  { person, locale, opens }: { person: Person; locale: Locale; opens: boolean },
): Promise<EditorialView> {
  const { db } = services;
  const { id: problemId } = await findProblem(services, slug, person);
  const { editorial } = await editorialAccessOf(db, problemId, person);
  if (editorial === 'none') throw new Refusal(404, 'noEditorial');
  await requireHelp(db, person, problemId, 'solutions', 'editorialNotYetDue');
  if (editorial === 'locked') throw new Refusal(403, 'editorialLocked');
  if (editorial === 'closed' && !opens) throw new Refusal(403, 'editorialClosed');
  const texts = await db.problemText.findMany({ where: { problemId, editorial: { not: '' } } });
  // Also after a solve: its solutions could be sent to top a speed board, or a rejudge undo the solve.
  if (!can(person, 'readEditorialUnmarked', SITE)) {
    const key = { userId: person.id, problemId };
    await db.editorialOpening.upsert({ where: { userId_problemId: key }, create: key, update: {} });
  }
  const { reference, solutions } = (await currentVersion(db, problemId)).programs;
  const shown = [...(reference ? [reference] : []), ...solutions].map(async (program) => ({
    name: program.name,
    language: program.language,
    source: await readEntry(db, program),
  }));
  const markdown = inLocale(texts, locale).editorial;
  return {
    editorial: markdown,
    editorialHtml: await htmlOf(db, slug, markdown),
    solutions: await Promise.all(shown),
  };
}

/** It follows the clock, the sets, the site's lock and this person's verdicts. */
export function watchEditorialAccess(
  { db, events }: Services,
  problemId: number,
  person: Person | null,
  signal: AbortSignal,
): AsyncGenerator<EditorialAccess> {
  const changes = pacedChanges(events, ['sets', 'leaderboard'], signal);
  return distinctReadings(changes, () => editorialAccessOf(db, problemId, person));
}
