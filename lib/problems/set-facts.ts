// Reads what the policy must know of the sets that hold a problem. None of it is ever shown.
import type { Asker, Help, ProblemFacts, SetFacts, SetsFacts } from '../access/facts';
import { whyNot } from '../access/policy';
import { setsWithholding } from '../access/set-rules';
import { lastDueAhead, wholeWindowOf } from '../access/windows';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Prisma, Problem, ProblemSet } from '../db/generated/client';

/** The relations that `toSetFacts` needs, for one person. */
export function ownTermsOf(person: { id: string } | null) {
  const where = { userId: person?.id ?? '' };
  return { extensions: { where }, sittings: { where } } satisfies Prisma.ProblemSetInclude;
}

type OwnTermsRows = Pick<
  Prisma.ProblemSetGetPayload<{ include: ReturnType<typeof ownTermsOf> }>,
  'extensions' | 'sittings'
>;

export function toSetFacts({ extensions, sittings, ...set }: ProblemSet & OwnTermsRows): SetFacts {
  return {
    ...set,
    helpOff: JSON.parse(set.helpOff) as Help[],
    languages: JSON.parse(set.languages) as string[] | null,
    extension: extensions.at(0) ?? null,
    startedAt: sittings.at(0)?.startedAt ?? null,
  };
}

/** An archived class may never release its exams, so it has no hold on a public problem. */
export async function readSetsFacts(
  db: Queries,
  problemId: number,
  person: Asker,
  now = new Date(),
): Promise<SetsFacts> {
  const isHeld = [{ classId: null }, { class: { archivedAt: null } }];
  const holdings = await db.setProblem.findMany({
    where: { problemId, OR: [{ problem: { isReleased: false } }, { set: { OR: isHeld } }] },
    select: { set: { include: ownTermsOf(person) } },
  });
  return { sets: holdings.map(({ set }) => toSetFacts(set)), now };
}

export async function readProblemFacts(
  db: Queries,
  { id, ...problem }: Pick<Problem, 'id' | 'state' | 'isReleased' | 'authorId'>,
  person: Asker,
): Promise<ProblemFacts> {
  const releases = await db.classRelease.findMany({ where: { problemId: id } });
  const releasedTo = releases.map(({ classId }) => classId);
  return { ...problem, releasedTo, ...(await readSetsFacts(db, id, person)) };
}

/** The last due time of the running sets that withhold some help. An exam's help may stay closed longer. */
export function withheldUntil(person: Asker, help: Help, facts: SetsFacts): Date | null {
  return lastDueAhead(setsWithholding(person, { ...facts, help }).map(wholeWindowOf), facts.now);
}

/** Refuses help that a set withholds from this person, and says until when. */
export async function requireHelp(
  db: Queries,
  person: Asker,
  problemId: number,
  help: Help,
): Promise<void> {
  const facts = await readSetsFacts(db, problemId, person);
  const denial = whyNot(person, 'getHelp', { ...facts, help });
  if (!denial) return;
  const until = withheldUntil(person, help, facts)?.toISOString() ?? 'none';
  const key = denial === 'notReleased' ? 'helpNotReleased' : 'helpNotYetDue';
  throw new Refusal(403, key, { params: { until } });
}
