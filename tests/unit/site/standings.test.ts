// The pure function against a naive count, and the laws on which its storage relies.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { PERIODS } from '@/lib/schemas';
import { MEASURES } from '@/lib/schemas/measures';
import { resultOf, standingsOf } from '@/lib/standings/compute';
import { currentPeriods } from '@/lib/standings/periods';
import { FIRST_SOLVE, solvesAmong } from '@/lib/standings/rules/first-solve';
import { PERSONAL_BESTS } from '@/lib/standings/rules/personal-bests';
import { naiveLeaderboard, naiveSpeedBoard } from '../../support/naive-boards';

const NAMES = ['ann', 'bob', 'cho', 'dan'];
const PROBLEMS = [0, 1, 2];
/** A Wednesday. The week began two days before, and the month one day before. */
const NOW = new Date('2026-09-02T12:00:00Z');
const STEP_MS = 12 * 3_600_000;

afterEach(() => vi.useRealTimers());

/** There are few of them, so that many submissions tie, or fall just on a boundary. */
const time = fc.nat(7).map((steps) => new Date(NOW.getTime() - steps * STEP_MS));
const judgement = fc.record({
  userId: fc.constantFrom(...NAMES),
  problemId: fc.constantFrom(...PROBLEMS),
  submittedAt: time,
  verdict: fc.constantFrom('AC', 'AC', 'WA', 'CE', 'IE'),
  language: fc.constantFrom('python', 'c'),
  sandbox: fc.constantFrom('landlock', 'portable'),
  ...Object.fromEntries(MEASURES.map((measure) => [measure, fc.nat(3)])),
});
const judgements = fc
  .array(judgement, { maxLength: 40, size: 'max' })
  .map((drawn) => drawn.map((each, submissionId) => ({ ...each, submissionId })));
const points = fc
  .tuple(...PROBLEMS.map(() => fc.constantFrom(0, 10, 20)))
  .map((values) => new Map(values.entries()));
const maybeTime = fc.option(time, { nil: undefined });
const terms = fc.record({ points, start: maybeTime, cutOff: maybeTime });

/** A site that stopped taking submissions at the cut-off time, as the naive count wants it. */
function modelOf(judgements, { points = new Map(), cutOff }) {
  return {
    timeZone: 'UTC',
    people: Object.fromEntries(NAMES.map((name) => [name, { role: 'learner' }])),
    problems: [...points].map(([slug, points]) => ({ slug, points, state: 'published' })),
    readings: [],
    submissions: judgements
      .filter(({ verdict, submittedAt }) => verdict !== 'IE' && !(submittedAt >= cutOff))
      .sort((first, second) => first.submittedAt - second.submittedAt)
      .map(({ submissionId: id, userId: name, problemId: slug, submittedAt, ...rest }) => ({
        ...{ id, name, slug, createdAt: submittedAt, ...rest },
      })),
  };
}

function rankingOf(rows) {
  return rows
    .flatMap(({ userId, rank, total }) => (total ? { userId, rank, ...total } : []))
    .sort((first, second) => first.rank - second.rank || first.userId.localeCompare(second.userId));
}

test.each(PERIODS)('in the period %s, standings equal a naive count at any cut-off', (period) => {
  vi.useFakeTimers({ toFake: ['Date'], now: NOW });
  const { start } = currentPeriods('UTC')[period];
  const property = fc.property(judgements, terms, (judgements, terms) => {
    const rows = standingsOf(judgements, FIRST_SOLVE, { ...terms, start });
    const naive = naiveLeaderboard(modelOf(judgements, terms), period);
    expect(rankingOf(rows)).toEqual(
      naive.map(({ username, points, solved, reachedAt }) => ({
        ...{ userId: username, points, solved, reachedAt: new Date(reachedAt) },
        rank: naive.find((each) => each.points === points && each.reachedAt === reachedAt).rank,
      })),
    );
    for (const { username, cells } of naive) {
      const { results } = rows.find(({ userId }) => userId === username);
      expect(PROBLEMS.map((id) => results.get(id)?.tries)).toEqual(cells.map((one) => one?.tries));
    }
    const ranks = rows.map(({ rank }) => rank ?? NAMES.length + 1);
    expect(ranks).toEqual(ranks.toSorted());
  });
  fc.assert(property);
});

test('personal bests equal a naive search at any cut-off', () => {
  const property = fc.property(judgements, terms, (drawn, terms) => {
    const own = drawn.map((each) => ({ ...each, userId: 'ann', problemId: 0 }));
    const naive = ['python', 'c'].flatMap((language) =>
      MEASURES.flatMap((measure) =>
        naiveSpeedBoard(modelOf(own, terms), 0, { language, measure }).map(
          ({ value, submission: submissionId }) => {
            const { submittedAt } = own[submissionId];
            return { language, measure, value, submissionId, submittedAt };
          },
        ),
      ),
    );
    expect(new Set(resultOf(own, PERSONAL_BESTS, terms))).toEqual(new Set(naive));
  });
  fc.assert(property);
});

test('results that are stored a cell at a time give the same ranking, under any terms', () => {
  const property = fc.property(judgements, terms, (judgements, terms) => {
    const stored = NAMES.flatMap((userId) =>
      PROBLEMS.map((problemId) => {
        const own = judgements.filter(
          (one) => one.userId === userId && one.problemId === problemId,
        );
        return { userId, problemId, ...resultOf(own, FIRST_SOLVE) };
      }),
    );
    expect(rankingOf(standingsOf(solvesAmong(stored), FIRST_SOLVE, terms))).toEqual(
      rankingOf(standingsOf(judgements, FIRST_SOLVE, terms)),
    );
  });
  fc.assert(property);
});
