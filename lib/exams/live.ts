// Where each learner is in an exam. It takes the same few queries whatever the size of the class.
import { setTimeout as sleep } from 'node:timers/promises';
import countBy from 'lodash/countBy.js';
import groupBy from 'lodash/groupBy.js';
import type { SetFacts } from '../access/facts';
import { learnerIdsOf } from '../access/filters';
import { cutOffOf, ownPhaseOf, ownWindowOf, phaseOf, wholeWindowOf } from '../access/windows';
import { countsIn } from '../access/work-rules';
import { MAX_WATCHED_EXAMINEES, STALLED_MINUTES } from '../base/limits';
import { distinctReadings } from '../base/watch';
import type { Queries } from '../db/database';
import type { Locale } from '../i18n/locale';
import { listHeadings } from '../problems/problems';
import { toSetFacts } from '../problems/set-facts';
import type { Examinee, LiveExam } from '../schemas';
import type { Services } from '../services';
import { type Exam, findExam } from './manage';

const READ_EVERY_MS = 2000;

interface Sent {
  id: number;
  userId: string;
  problemId: number;
  language: string;
  submittedAt: Date;
  verdict: string | null;
}

function cellOf(sent: Sent[]): Examinee['cells'][number] {
  const accepted = sent.find(({ verdict }) => verdict === 'AC');
  if (accepted) return { status: 'solved', submissionId: accepted.id };
  const last = sent.at(-1);
  if (!last) return null;
  const isJudging = sent.some(({ verdict }) => verdict === null);
  return { status: isJudging ? 'judging' : 'tried', submissionId: last.id };
}

function stateOf(
  own: SetFacts,
  activeAt: Date | null,
  cells: Examinee['cells'],
  now: Date,
): Examinee['state'] {
  if (!activeAt) return 'notStarted';
  if (ownPhaseOf(own, now) === 'due') return 'outOfTime';
  if (cells.every((cell) => cell !== null)) return 'submitted';
  return now.getTime() - activeAt.getTime() >= STALLED_MINUTES * 60_000 ? 'stalled' : 'started';
}

async function listExaminees(db: Queries, exam: Exam, problemIds: number[]): Promise<Examinee[]> {
  const where = { setId: exam.id };
  const learners = await db.$queryRaw<{ id: string; name: string; fullName: string | null }[]>`
    SELECT u."id", u."name", m."fullName" FROM "User" u
    LEFT JOIN "Membership" m ON m."userId" = u."id" AND m."classId" = ${exam.classId ?? 0}
    WHERE u."id" IN (${learnerIdsOf(exam)}) ORDER BY u."username"`;
  const submissions = await db.$queryRaw<Sent[]>`
    SELECT s."id", s."userId", s."problemId", s."language", s."createdAt" AS "submittedAt", j."verdict"
    FROM "Submission" s LEFT JOIN "Judgement" j ON j."id" = s."currentId"
    WHERE s."userId" IN (${learnerIdsOf(exam)}) AND s."createdAt" >= ${exam.opensAt}
      AND s."problemId" IN (SELECT p."problemId" FROM "SetProblem" p WHERE p."setId" = ${exam.id})
    ORDER BY s."createdAt", s."id"`;
  const drafts = await db.draft.groupBy({
    by: ['userId'],
    where: { examId: exam.id },
    _max: { updatedAt: true },
  });
  const [sentBy, draftsBy] = [groupBy(submissions, 'userId'), groupBy(drafts, 'userId')];
  const extensions = groupBy(await db.extension.findMany({ where }), 'userId');
  const sittings = groupBy(await db.sitting.findMany({ where }), 'userId');
  const activity = groupBy(await db.examActivity.findMany({ where }), 'userId');

  const now = new Date();
  return learners.map(({ id, name, fullName }) => {
    const terms = { extensions: extensions[id] ?? [], sittings: sittings[id] ?? [] };
    const own = { ...exam, ...toSetFacts({ ...exam, ...terms }) };
    const sent = (sentBy[id] ?? []).filter((each) => countsIn(own, each));
    const cells = problemIds.map((wanted) =>
      cellOf(sent.filter(({ problemId }) => problemId === wanted)),
    );
    const { start, end } = ownWindowOf(own);
    const signs = [
      own.startedAt,
      activity[id]?.[0].activeAt,
      draftsBy[id]?.[0]._max.updatedAt,
      sent.at(-1)?.submittedAt,
    ].flatMap((time) => time?.getTime() ?? []);
    const activeAt = start && signs.length > 0 ? new Date(Math.max(...signs)) : null;
    return {
      username: name,
      fullName: fullName ?? '',
      state: stateOf(own, activeAt, cells, now),
      endsAt: (start && end?.toISOString()) ?? null,
      activeAt: activeAt?.toISOString() ?? null,
      cells,
    };
  });
}

/** An exam for everyone has a row for each account of the site. */
function withinLimit(examinees: Examinee[]): Examinee[] {
  const started = examinees.filter(({ state }) => state !== 'notStarted');
  const kept = examinees.length > MAX_WATCHED_EXAMINEES ? started : examinees;
  return kept.slice(0, MAX_WATCHED_EXAMINEES);
}

async function readState(db: Queries, id: string, locale: Locale): Promise<Omit<LiveExam, 'now'>> {
  const exam = await findExam(db, id);
  const headings = await listHeadings(db, { sets: { some: { setId: exam.id } } }, locale);
  const problems = exam.problems.flatMap(({ problemId }) =>
    headings.filter((heading) => heading.id === problemId),
  );
  const examinees = await listExaminees(
    db,
    exam,
    problems.map((problem) => problem.id),
  );
  const whole = wholeWindowOf(exam);
  const none = { notStarted: 0, started: 0, stalled: 0, submitted: 0, outOfTime: 0 };
  return {
    revision: exam.revision,
    phase: exam.releasedAt ? 'released' : phaseOf(whole, new Date()),
    opensAt: exam.opensAt.toISOString(),
    endsAt: cutOffOf(whole)!.toISOString(),
    problems: problems.map(({ slug, title }) => ({ slug, title })),
    counts: { ...none, ...countBy(examinees, 'state') },
    examinees: withinLimit(examinees),
  };
}

export async function readLiveExam(
  { db }: Services,
  id: string,
  locale: Locale,
): Promise<LiveExam> {
  return { ...(await readState(db, id, locale)), now: new Date().toISOString() };
}

/** Stalling is the lack of an event, and a class saves many drafts a second, so this goes by a timer. */
export async function* watchExam(
  { db }: Services,
  id: string,
  locale: Locale,
  signal: AbortSignal,
): AsyncGenerator<LiveExam> {
  async function* ticks(): AsyncGenerator<void> {
    const where = { id: Number(id), kind: 'exam' } as const;
    while (!signal.aborted && (await db.problemSet.count({ where })) > 0) {
      yield;
      await sleep(READ_EVERY_MS, null, { signal }).catch(() => {});
    }
  }
  for await (const state of distinctReadings(ticks(), () => readState(db, id, locale)))
    yield { ...state, now: new Date().toISOString() };
}
