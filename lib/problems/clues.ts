// The hints that a learner opens one at a time, before the editorial. Each opening is recorded.
import { can } from '../access/policy';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import { isUniqueViolation, type Queries } from '../db/database';
import type { ClueOpening } from '../db/generated/client';
import type { Locale } from '../i18n/locale';
import { htmlOf } from '../markdown/stored';
import type { ClueList } from '../schemas';
import type { Services } from '../services';
import { cluesIn, findProblem } from './problems';
import { readSetsFacts, requireHelp } from './set-facts';

interface Learner {
  person: Person;
  locale: Locale;
}

async function readClues(db: Queries, problemId: number, locale: Locale): Promise<string[]> {
  const select = { locale: true, clues: true };
  return cluesIn(await db.problemText.findMany({ where: { problemId }, select }), locale);
}

/** Those that this person may read now. An opening counts in every language. */
export async function readClueOpenings(
  db: Queries,
  problemId: number,
  person: Person | null,
): Promise<ClueOpening[]> {
  if (!person) return [];
  const facts = await readSetsFacts(db, problemId, person);
  if (!can(person, 'getHelp', { ...facts, help: 'hints' })) return [];
  const openings = await db.clueOpening.findMany({
    where: { userId: person.id, problemId },
    orderBy: { number: 'asc' },
  });
  const openedCount = openings.length;
  return openings.filter(({ number }) => can(person, 'openClue', { number, openedCount }));
}

export async function listClues(
  services: Services,
  slug: string,
  { person, locale }: Learner,
): Promise<ClueList> {
  const { db } = services;
  const { id: problemId } = await findProblem(services, slug, person);
  await requireHelp(db, person, problemId, 'hints');
  const clues = await readClues(db, problemId, locale);
  const opened = (await readClueOpenings(db, problemId, person))
    .filter(({ number }) => number <= clues.length)
    .map(async ({ number, openedAt }) => ({
      number,
      text: clues[number - 1],
      html: await htmlOf(db, slug, clues[number - 1]),
      openedAt: openedAt.toISOString(),
    }));
  return { total: clues.length, opened: await Promise.all(opened) };
}

/** It is asked for by number, so that a double click or a second tab never opens one more. */
export async function openClue(
  services: Services,
  slug: string,
  number: number,
  learner: Learner,
): Promise<ClueList> {
  const { db } = services;
  const { person, locale } = learner;
  const { id: problemId } = await findProblem(services, slug, person);
  await requireHelp(db, person, problemId, 'hints');
  const { length: total } = await readClues(db, problemId, locale);
  if (!Number.isInteger(number) || number < 1 || number > total)
    throw new Refusal(404, 'noSuchClue', { params: { total } });
  const own = { userId: person.id, problemId };
  const openedCount = await db.clueOpening.count({ where: own });
  if (!can(person, 'openClue', { number, openedCount }))
    throw new Refusal(409, 'clueOutOfOrder', { params: { next: openedCount + 1 } });
  await db.clueOpening.create({ data: { ...own, number } }).catch((error: unknown) => {
    if (!isUniqueViolation(error)) throw error;
  });
  return listClues(services, slug, learner);
}
