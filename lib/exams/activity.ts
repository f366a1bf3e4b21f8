// Saved edits and submissions have their own times. This keeps the signs of work that leave no row.
import { examsUnderWay } from '../access/exam-rules';
import type { Person } from '../accounts/person';
import { ownTermsOf, toSetFacts } from '../problems/set-facts';
import type { Services } from '../services';

/** Opening a problem shows that someone is there, but only the first time: a tab does so by itself. */
export async function noteActivity(
  { db, log }: Services,
  person: Person,
  slug: string,
  what: 'opened' | 'ran',
): Promise<void> {
  const now = new Date();
  const rows = await db.problemSet.findMany({
    where: {
      kind: 'exam',
      releasedAt: null,
      problems: { some: { problem: { slug } } },
      activity: what === 'opened' ? { none: { userId: person.id } } : undefined,
    },
    include: ownTermsOf(person),
  });
  for (const { id: setId } of examsUnderWay(person, { sets: rows.map(toSetFacts), now })) {
    const key = { setId, userId: person.id };
    await db.examActivity
      .upsert({
        where: { setId_userId: key },
        create: { ...key, activeAt: now },
        update: { activeAt: now },
      })
      // The learner's own request matters more, and may need no write.
      .catch((err: unknown) => log.warn({ err }, 'Activity in an exam was not stored'));
  }
}
