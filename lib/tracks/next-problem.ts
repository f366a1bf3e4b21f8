// Which problem to offer a person: to begin with, to go on with, or after one that they have solved.
import { problemsSeenBy } from '../access/filters';
import type { Queries } from '../db/database';
import type { Prisma, Problem } from '../db/generated/client';
import { readOwnStatuses } from '../problems/own-status';
import { inLocale, type Reader } from '../problems/problems';
import { readWithheldIds } from '../problems/set-facts';
import type { NextProblem } from '../schemas';

type Where = Prisma.ProblemWhereInput;

const NAMED = { select: { slug: true, texts: { select: { locale: true, title: true } } } } as const;

interface Named {
  slug: string;
  texts: { locale: string; title: string }[];
}

/** Admins are offered no drafts either. */
function offeredTo({ person }: Reader): Where {
  return { AND: [problemsSeenBy(person), { state: 'published' }] };
}

/** As `readOwnStatuses` has it, without listing every solve in the query. */
async function solvedBy(db: Queries, { person }: Reader): Promise<Where> {
  const inExam = [...(await readWithheldIds(db, person, 'earlierWork'))];
  const statuses = await readOwnStatuses(db, person, inExam);
  const solve = { userId: person?.id ?? '', solvedAt: { not: null } };
  return {
    OR: [
      { id: { notIn: inExam }, standings: { some: solve } },
      { id: { in: inExam.filter((id) => statuses.get(id) === 'solved') } },
    ],
  };
}

function present(found: { problem: Named | null; track?: Named }, { locale }: Reader): NextProblem {
  const name = ({ slug, texts }: Named) => ({ slug, title: inLocale(texts, locale).title });
  return {
    problem: found.problem && name(found.problem),
    track: found.track ? name(found.track) : null,
  };
}

function firstInTracks(db: Queries, where: Prisma.TrackProblemWhereInput) {
  return db.trackProblem.findFirst({
    where,
    orderBy: [{ track: { position: 'asc' } }, { position: 'asc' }],
    select: { problem: NAMED, track: NAMED },
  });
}

function firstInList(db: Queries, ...conditions: Where[]): Promise<Named | null> {
  return db.problem.findFirst({
    where: { AND: conditions },
    orderBy: [{ position: 'asc' }, { id: 'asc' }],
    ...NAMED,
  });
}

/** The track in which the person has solved most comes first, as the one that they are following. */
async function placesOf(db: Queries, problemId: number, solved: Where) {
  const places = await db.trackProblem.findMany({
    where: { problemId },
    orderBy: { track: { position: 'asc' } },
    include: { track: NAMED },
  });
  if (places.length < 2) return places;
  const counts = await db.trackProblem.groupBy({
    by: ['trackId'],
    where: { problem: solved },
    _count: true,
  });
  const byTrack = new Map(counts.map(({ trackId, _count }) => [trackId, _count]));
  const solvedIn = ({ trackId }: { trackId: number }) => byTrack.get(trackId) ?? 0;
  return places.toSorted((one, other) => solvedIn(other) - solvedIn(one));
}

/** The next unsolved one of its track, then one that was passed over there, and else of the list. */
export async function findNextProblem(
  db: Queries,
  { id, position }: Pick<Problem, 'id' | 'position'>,
  reader: Reader,
): Promise<NextProblem> {
  const solved = await solvedBy(db, reader);
  const problem = { ...offeredTo(reader), NOT: solved, id: { not: id } };
  for (const { trackId, position: place } of await placesOf(db, id, solved)) {
    const found =
      (await firstInTracks(db, { trackId, problem, position: { gt: place } })) ??
      (await firstInTracks(db, { trackId, problem }));
    if (found) return present(found, reader);
  }
  const isLater = { OR: [{ position: { gt: position } }, { position, id: { gt: id } }] };
  const next = (await firstInList(db, problem, isLater)) ?? (await firstInList(db, problem));
  return present({ problem: next }, reader);
}

/** Of the first track, or else an easy one of the list. */
async function findFirstProblem(db: Queries, reader: Reader): Promise<NextProblem> {
  const offered = offeredTo(reader);
  const inTrack = await firstInTracks(db, { problem: offered });
  if (inTrack) return present(inTrack, reader);
  const easy = await firstInList(db, offered, { difficulty: 'easy' });
  return present({ problem: easy ?? (await firstInList(db, offered)) }, reader);
}

/** The id of the problem on which the person last submitted or typed. */
async function findLastWorkedOn(db: Queries, reader: Reader): Promise<number | undefined> {
  if (!reader.person) return undefined;
  const where = { userId: reader.person.id, problem: offeredTo(reader) };
  const submitted = await db.submission.findFirst({
    where,
    orderBy: { id: 'desc' },
    select: { problemId: true, createdAt: true },
  });
  const typed = await db.draft.findFirst({
    where: { ...where, updatedAt: { gt: submitted?.createdAt } },
    orderBy: { updatedAt: 'desc' },
    select: { problemId: true },
  });
  return (typed ?? submitted)?.problemId;
}

export interface StartingPoint extends NextProblem {
  /** They are new, have left a problem unsolved, or have solved the last that they worked on. */
  kind: 'start' | 'resume' | 'next';
}

export async function findStartingPoint(db: Queries, reader: Reader): Promise<StartingPoint> {
  const id = await findLastWorkedOn(db, reader);
  const select = { ...NAMED.select, id: true, position: true };
  const last = id === undefined ? null : await db.problem.findUnique({ where: { id }, select });
  if (!last) return { kind: 'start', ...(await findFirstProblem(db, reader)) };
  const solved = await solvedBy(db, reader);
  if ((await db.problem.count({ where: { ...solved, id: last.id } })) > 0)
    return { kind: 'next', ...(await findNextProblem(db, last, reader)) };
  const track = (await placesOf(db, last.id, solved)).at(0)?.track;
  return { kind: 'resume', ...present({ problem: last, track }, reader) };
}

export async function countSolved(
  db: Queries,
  reader: Reader,
): Promise<{ solved: number; total: number }> {
  const offered = offeredTo(reader);
  return {
    solved: await db.problem.count({ where: { ...offered, ...(await solvedBy(db, reader)) } }),
    total: await db.problem.count({ where: offered }),
  };
}
