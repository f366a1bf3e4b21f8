// The rules of docs/leaderboard.md, applied to a plain list of submissions, oldest first.
import { DIFFICULTIES } from '@/lib/schemas/problem-choices';
import { NOISE } from '@/lib/standings/tiers';

function rankedSubmissions({ submissions, people }, slug) {
  return submissions.filter(
    ({ name, verdict, ...each }) =>
      each.slug === slug && verdict && people[name].role === 'learner' && !people[name].isSuspended,
  );
}

function isAfterEditorial({ readings }, { name, slug, createdAt }) {
  return readings.some((each) => each.name === name && each.slug === slug && each.at < createdAt);
}

/** Equal for two times in the same period. */
function periodOf(time, period, timeZone) {
  const day = new Date(time.toLocaleDateString('sv', { timeZone }));
  if (period === 'month') return day.toISOString().slice(0, 7);
  while (day.getUTCDay() !== 1) day.setUTCDate(day.getUTCDate() - 1);
  return period === 'week' ? day.toISOString() : 'all';
}

/** Of the site, or of the track that has these problems. */
export function naiveLeaderboard(model, period, slugs = model.problems.map(({ slug }) => slug)) {
  const running = periodOf(new Date(), period, model.timeZone);
  const problems = slugs
    .map((wanted) => model.problems.find(({ slug }) => slug === wanted))
    .filter(({ state }) => state === 'published');
  const rows = Object.keys(model.people).flatMap((username) => {
    const solves = [];
    const cells = problems.map(({ slug, points, difficulty }) => {
      const own = rankedSubmissions(model, slug).filter(({ name }) => name === username);
      const solve = own.find(({ verdict }) => verdict === 'AC');
      if (own.length === 0) return null;
      if (!solve) return { state: 'tried', tries: own.length, afterEditorial: false };
      const counts = periodOf(solve.createdAt, period, model.timeZone) === running;
      if (counts) solves.push({ slug, points, difficulty, at: solve.createdAt.toISOString() });
      return {
        state: counts ? 'solved' : 'earlier',
        tries: own.indexOf(solve) + 1,
        afterEditorial: isAfterEditorial(model, solve),
      };
    });
    if (solves.length === 0) return [];
    const pointsBy = (time) =>
      solves.reduce((sum, { at, points }) => sum + (at <= time ? points : 0), 0);
    const times = solves.map(({ at }) => at).sort();
    const points = pointsBy(times.at(-1));
    const reachedAt = times.find((time) => pointsBy(time) === points);
    return {
      username,
      points,
      reachedAt,
      cells,
      solved: solves.length,
      byDifficulty: Object.fromEntries(
        DIFFICULTIES.map((each) => [
          each,
          solves.filter(({ difficulty }) => difficulty === each).length,
        ]),
      ),
      problems: solves.map(({ slug }) => slug),
    };
  });
  return rows
    .sort(
      (first, second) =>
        second.points - first.points ||
        first.reachedAt.localeCompare(second.reachedAt) ||
        first.username.localeCompare(second.username),
    )
    .map((row, index) => ({ ...row, rank: index + 1 }));
}

/** The reason for each slug, a week after the last submission. */
export function naiveTryAgain(model, username) {
  const entries = model.problems.map(({ slug, state }) => {
    const own = model.submissions.filter(
      (each) => each.name === username && each.slug === slug && each.verdict,
    );
    if (state !== 'published' || own.length === 0) return [];
    const solves = own.filter(({ verdict }) => verdict === 'AC');
    if (solves.length === 0) return [[slug, 'failed']];
    const isSolvedAgain = solves.at(-1).createdAt - solves[0].createdAt >= 7 * 86_400_000;
    return isAfterEditorial(model, solves[0]) && !isSolvedAgain ? [[slug, 'editorial']] : [];
  });
  return Object.fromEntries(entries.flat());
}

/** Of a set that holds every problem. */
export function naiveSetTable(model, dueAt) {
  const minuteOf = (time) => time.toISOString().slice(0, 16);
  const items = Object.entries(model.people)
    .filter(([, { role, isSuspended }]) => role === 'learner' && !isSuspended)
    .map(([username]) => {
      const cells = model.problems.map(({ slug }) => {
        const own = rankedSubmissions(model, slug).filter(({ name }) => name === username);
        const solve = own.find(({ verdict }) => verdict === 'AC');
        if (own.length === 0) return null;
        if (!solve) return { state: 'tried', tries: own.length, afterEditorial: false };
        return {
          state: dueAt && minuteOf(solve.createdAt) > minuteOf(dueAt) ? 'late' : 'solved',
          tries: own.indexOf(solve) + 1,
          afterEditorial: isAfterEditorial(model, solve),
        };
      });
      const count = (state) => cells.filter((cell) => cell?.state === state).length;
      return { username, solved: count('solved'), late: count('late'), cells };
    });
  const problems = model.problems.map(({ slug }, at) => ({
    slug,
    solved: items.filter(({ cells }) => cells[at]?.state === 'solved').length,
  }));
  return { items, problems };
}

export function naiveCounts(model) {
  return model.problems.map(({ slug }) => {
    const judged = rankedSubmissions(model, slug);
    const accepted = judged.filter(({ verdict }) => verdict === 'AC').length;
    return { slug, submissions: judged.length, accepted };
  });
}

export function naiveSpeedBoard(model, slug, { language, measure }) {
  const bests = rankedSubmissions(model, slug)
    .filter((each) => each.language === language && each.verdict === 'AC')
    .filter(({ sandbox }) => measure === 'sourceBytes' || sandbox !== 'portable')
    .sort((first, second) => first[measure] - second[measure])
    .filter((each, index, all) => all.findIndex(({ name }) => name === each.name) === index);
  const { share, least } = NOISE[measure];
  let leader = 0;
  return bests.map((best, index) => {
    const lead = bests[leader][measure];
    if (best[measure] - lead > Math.max(least, lead * share)) leader = index;
    return {
      rank: leader + 1,
      username: best.name,
      value: best[measure],
      submission: best.id,
      afterEditorial: isAfterEditorial(model, best),
    };
  });
}
