import { can, whyNot } from '../access/policy';
import { dueFor } from '../access/windows';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { ProblemSet as SetRow } from '../db/generated/client';
import { readProblemFacts } from '../problems/set-facts';
import type { SetEdit } from '../schemas';
import type { Services } from '../services';
import { findSet, type StoredSet, WITH_PROBLEMS } from './sets';
import { changingSets } from './visibility';

export type Terms = Omit<SetRow, 'id' | 'revision' | 'releasedAt' | 'extendedTo'>;

const DEFAULTS = {
  classId: null,
  kind: 'homework',
  durationMinutes: null,
  countsEarlierWork: true,
  latePenaltyPercent: 100,
  isPenaltyDaily: false,
  weight: 1,
  languages: 'null',
  helpOff: '[]',
} satisfies Partial<Terms>;

/** What an edit leaves out stays as it was, apart from the two times. */
function termsOf(edit: SetEdit, old: SetRow | null): Terms {
  const was = old ?? DEFAULTS;
  const kind = edit.kind ?? was.kind;
  const duration = edit.durationMinutes === undefined ? was.durationMinutes : edit.durationMinutes;
  return {
    title: edit.title,
    classId: edit.classId === undefined ? was.classId : edit.classId,
    kind,
    opensAt: edit.opensAt ? new Date(edit.opensAt) : new Date(),
    dueAt: edit.dueAt ? new Date(edit.dueAt) : null,
    durationMinutes: kind === 'exam' ? duration : null,
    countsEarlierWork: kind !== 'exam' && (edit.countsEarlierWork ?? was.countsEarlierWork),
    latePenaltyPercent: edit.latePenaltyPercent ?? was.latePenaltyPercent,
    isPenaltyDaily: edit.isPenaltyDaily ?? was.isPenaltyDaily,
    weight: edit.weight ?? was.weight,
    languages: edit.languages === undefined ? was.languages : JSON.stringify(edit.languages),
    helpOff: edit.helpOff ? JSON.stringify(edit.helpOff) : was.helpOff,
  };
}

function checkTerms({ kind, opensAt, dueAt, helpOff, classId }: Terms, old: SetRow | null): void {
  if (dueAt && dueAt <= opensAt) throw new Refusal(422, 'dueBeforeOpening');
  if (!dueAt && kind === 'exam') throw new Refusal(422, 'examNeedsEnd');
  if (!dueAt && helpOff !== DEFAULTS.helpOff) throw new Refusal(422, 'helpOffNeedsDue');
  if (old && old.classId !== classId) throw new Refusal(422, 'setKeepsClass');
}

/** An archived class is a record, and takes no change. */
export async function requireCurrentClass(db: Queries, id: number | null): Promise<void> {
  if (id === null) return;
  const found = await db.classroom.findUnique({ where: { id }, select: { archivedAt: true } });
  if (!found) throw new Refusal(404, 'noSuchClass');
  if (found.archivedAt) throw new Refusal(409, 'classArchived');
}

async function findPlaces(
  transaction: Queries,
  person: Person,
  slugs: string[],
): Promise<{ problemId: number; position: number }[]> {
  const found = await transaction.problem.findMany({ where: { slug: { in: slugs } } });
  const places = [];
  for (const [position, slug] of [...new Set(slugs)].entries()) {
    const problem = found.find((each) => each.slug === slug);
    const facts = problem && (await readProblemFacts(transaction, problem, person));
    if (!problem || !facts || !can(person, 'assignProblem', facts))
      throw new Refusal(422, 'noSuchProblem', { params: { slug } });
    places.push({ problemId: problem.id, position });
  }
  return places;
}

/** For the transaction that changes a set's due time or any of its extensions. */
export async function recomputeExtendedTo(transaction: Queries, id: number): Promise<void> {
  const include = { extensions: true };
  const set = await transaction.problemSet.findUniqueOrThrow({ where: { id }, include });
  const times = set.extensions.flatMap((extension) => dueFor(set, extension)?.getTime() ?? []);
  const extendedTo = times.length > 0 ? new Date(Math.max(...times)) : null;
  await transaction.problemSet.update({ where: { id }, data: { extendedTo } });
}

/** Replaces the set with this id, or creates one. */
export async function saveSet(
  { db, events }: Services,
  person: Person,
  id: string | null,
  edit: SetEdit,
): Promise<StoredSet> {
  const saved = await db.$transaction(async (transaction) => {
    const old = id === null ? null : await findSet(transaction, id);
    const terms = termsOf(edit, old);
    const denial = whyNot(person, 'teachClass', terms);
    if (denial) throw new Refusal(403, denial);
    checkTerms(terms, old);
    await requireCurrentClass(transaction, terms.classId);
    const create = await findPlaces(transaction, person, edit.problems);
    const data = { ...terms, problems: { create } };

    return changingSets(transaction, old ? [old.id] : [], async () => {
      if (!old) return transaction.problemSet.create({ data, include: WITH_PROBLEMS });
      const { count } = await transaction.problemSet.updateMany({
        where: { id: old.id, revision: edit.revision },
        data: { revision: { increment: 1 } },
      });
      if (count === 0) throw new Refusal(409, 'setChanged');
      await transaction.setProblem.deleteMany({ where: { setId: old.id } });
      await transaction.problemSet.update({ where: { id: old.id }, data });
      await recomputeExtendedTo(transaction, old.id);
      return findSet(transaction, `${old.id}`);
    });
  });
  events.publish('sets');
  return saved;
}

export async function deleteSet({ db, events }: Services, set: StoredSet): Promise<void> {
  await db.$transaction(async (transaction) => {
    await requireCurrentClass(transaction, set.classId);
    await changingSets(transaction, [set.id], () =>
      transaction.problemSet.deleteMany({ where: { id: set.id } }),
    );
  });
  events.publish('sets');
}
