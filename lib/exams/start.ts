import { whyNot } from '../access/policy';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import { ownTermsOf, toSetFacts } from '../problems/set-facts';
import type { Services } from '../services';
import { requireCurrentClass } from '../sets/save';

const STATUSES = { notAnExam: 409, notAnExaminee: 403, examOver: 403 } as const;

/** An exam with one window for all has started by itself, so there is nothing to store. */
export async function startExam(
  { db, events }: Services,
  person: Person,
  setId: number,
): Promise<void> {
  await db.$transaction(async (transaction) => {
    const where = { id: setId };
    const row = await transaction.problemSet.findUnique({ where, include: ownTermsOf(person) });
    if (!row) throw new Refusal(404, 'noSuchSet');
    const [set, now] = [toSetFacts(row), new Date()];
    const denial = whyNot(person, 'startExam', { set, now });
    if (denial === 'hidden') throw new Refusal(404, 'noSuchSet');
    if (denial) throw new Refusal(STATUSES[denial], denial);
    if (set.durationMinutes === null || set.startedAt !== null) return;
    await requireCurrentClass(transaction, set.classId);
    const key = { setId, userId: person.id };
    await transaction.sitting.upsert({
      where: { setId_userId: key },
      create: { ...key, startedAt: now },
      update: { setId },
    });
  });
  // Not `sets`, or each start in a class would wake the pages of all the others.
  events.publish(`account:${person.id}`);
}
