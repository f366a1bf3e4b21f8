// Fills a SQLite database with a site's worth of people and submissions, in SQL for speed.
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { expect } from 'vitest';
import { storeBlob } from '@/lib/db/blobs';
import { openSqlite } from '@/lib/db/open-sqlite';
import { appendVersion, currentVersion } from '@/lib/problems/versions';
import { MEASURES } from '@/lib/schemas/measures';
import { recomputePerson } from '@/lib/standings/standings';
import { recomputeAllTotals } from '@/lib/standings/totals';

const SOURCES = 200;
const SECONDS = 120 * 86_400;
const SPOT_CHECKS = 5;

/** Copies of the problems that are there, until there are so many. */
async function copyProblems(db, total) {
  const originals = await db.problem.findMany({
    include: { texts: { omit: { problemId: true } }, tags: { omit: { problemId: true } } },
  });
  for (let position = originals.length; position < total; position++) {
    const { id, texts, tags, ...original } = originals[position % originals.length];
    const slug = `${original.slug}-${position}`;
    const copy = await db.problem.create({
      data: {
        ...original,
        slug,
        uuid: slug,
        position,
        texts: { create: texts },
        tags: { create: tags },
      },
    });
    await appendVersion(db, copy.id, await currentVersion(db, id));
  }
}

/** The first problem has the most submissions. A new limit outdates them all. Returns its slug. */
async function outdateFirstProblem(db) {
  const { id, slug } = await db.problem.findFirst({ orderBy: { id: 'asc' } });
  const version = await currentVersion(db, id);
  version.rules.limits.cpuMs++;
  await appendVersion(db, id, version);
  return slug;
}

/** A number below `bound` that depends only on `of` and `salt`, so that each run has the same data. */
function drawn(of, salt, bound) {
  const first = `((${of} + ${salt}) * 48271 % 2147483647)`;
  return `(${first} * ${first} % 2147483647 % (${bound}))`;
}

const upTo = (count) =>
  `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})`;
const timeAt = (seconds) => `strftime('%Y-%m-%dT%H:%M:%f+00:00', ${seconds}, 'unixepoch')`;

/** People get differently far down the list of problems. Two submissions in five are accepted. */
function factsSql({ users, submissions, problems, keenEvery }) {
  const start = Math.floor(Date.now() / 1000) - SECONDS;
  const inTurn = `(n % ${users} + 1)`;
  const user = keenEvery ? `IIF(n % ${keenEvery} = 0, ${users}, ${inTurn})` : inTurn;
  return `
    CREATE TEMP TABLE sources AS SELECT hash FROM Blob ORDER BY rowid DESC LIMIT ${SOURCES};
    CREATE TEMP TABLE versions AS SELECT problemId, MAX(id) AS id FROM ProblemVersion GROUP BY 1;
    ${upTo(users)} INSERT INTO User (id, username, name, email, createdAt, updatedAt)
      SELECT 'user-' || n, 'learner-' || n, 'learner-' || n, n || '@nemo-judge.invalid',
        ${timeAt(start)}, ${timeAt(start)} FROM numbers;
    ${upTo(submissions)} INSERT INTO Submission (id, userId, problemId, language, sourceHash, createdAt, currentId)
      SELECT n, 'user-' || ${user},
        (SELECT problemId FROM versions WHERE rowid = 1 + ${drawn('n', 1e6, `1 + ${drawn(user, 2e6, problems)}`)}),
        CASE ${user} % 5 WHEN 0 THEN 'java' WHEN 1 THEN 'cpp' WHEN 2 THEN 'javascript' ELSE 'python' END,
        (SELECT hash FROM sources WHERE rowid = 1 + ${drawn('n', 3e6, SOURCES)}),
        ${timeAt(`${start} + n * ${SECONDS}.0 / ${submissions}`)}, printf('seeded-%08d', n)
      FROM numbers;
    INSERT INTO Judgement (id, submissionId, versionId, verdict, cpuMs, memoryKb, sandbox, details, createdAt)
      SELECT currentId, s.id, v.id,
        CASE ${drawn('s.id', 4e6, 5)} WHEN 0 THEN 'TLE' WHEN 1 THEN 'WA' WHEN 2 THEN 'WA' ELSE 'AC' END,
        20 + ${drawn('s.id', 5e6, 200)} + ${drawn('s.id', 6e6, 200)}, 9000 + 4 * ${drawn('s.id', 7e6, 2000)},
        'landlock', '{"tests":[],"samples":[]}', createdAt
      FROM Submission s CROSS JOIN versions v USING (problemId);
    INSERT INTO Search (judgementId, resultHash, mistake)
      SELECT id, (SELECT MIN(hash) FROM sources), NULLIF('mistake-' || ${drawn('submissionId', 8e6, 5)}, 'mistake-0')
      FROM Judgement WHERE verdict = 'WA';
    INSERT INTO Rejudge (problemId, scope, skipped, createdAt) SELECT MIN(id), 'all', 0, ${timeAt(start)} FROM Problem;
    UPDATE Judgement SET rejudgeId = 1, changedFrom = IIF(submissionId % 100 = 0, 'MLE', NULL)
      WHERE versionId = (SELECT id FROM versions ORDER BY problemId LIMIT 1);`;
}

/** Ids are in the order of time here. Beside a MIN, SQLite takes other columns from the same row. */
const DERIVED_SQL = `
  UPDATE Submission SET judgedOn = versionId, isWrong = verdict = 'WA',
      mistake = (SELECT COALESCE(f.mistake, '') FROM Search f WHERE judgementId = j.id)
    FROM Judgement j WHERE j.id = currentId;
  CREATE TEMP TABLE judged AS
    SELECT s.id, userId, problemId, language, s.createdAt, verdict = 'AC' AS isAccepted,
      cpuMs, memoryKb, size AS sourceBytes,
      ROW_NUMBER() OVER (PARTITION BY userId, problemId ORDER BY s.id) AS try
    FROM Submission s JOIN Judgement j ON j.id = s.currentId JOIN Blob ON hash = sourceHash;
  INSERT INTO Standing (userId, problemId, judged, accepted, solvedAt, tries, isRanked)
    SELECT userId, problemId, COUNT(*), SUM(isAccepted), MIN(IIF(isAccepted, createdAt, NULL)),
      COALESCE(MIN(IIF(isAccepted, try, NULL)), COUNT(*)), 1
    FROM judged GROUP BY 1, 2;
  INSERT INTO ProblemCounts (problemId, judged, accepted)
    SELECT problemId, SUM(judged), SUM(accepted) FROM Standing GROUP BY 1;
  ${MEASURES.map(
    (measure) => `
    INSERT INTO Best (userId, problemId, language, measure, value, submissionId, submittedAt)
      SELECT userId, problemId, language, '${measure}', ${measure}, MIN(${measure} * 1e9 + id) % 1e9, createdAt
      FROM judged WHERE isAccepted GROUP BY 1, 2, 3;`,
  ).join('')}`;

/** The site's own recomputation must change nothing of what the SQL above derived. */
async function spotCheck(db, userId) {
  const read = async () => ({
    counts: await db.problemCounts.findMany(),
    ...(await db.user.findUnique({
      where: { id: userId },
      select: {
        standings: { orderBy: { problemId: 'asc' } },
        totals: { orderBy: { period: 'asc' } },
        bests: { orderBy: [{ problemId: 'asc' }, { measure: 'asc' }] },
      },
    })),
  });
  const seeded = await read();
  await db.$transaction((transaction) => recomputePerson(transaction, userId));
  expect(await read()).toEqual(seeded);
}

/**
 * `file` has the built-in problems and no submissions. The accounts have no passwords. The last
 * person also makes one submission in `keenEvery`.
 */
export async function seedSite(file: string, { users, submissions, problems = 40, keenEvery = 0 }) {
  const db = await openSqlite(file);
  await copyProblems(db, problems);
  for (let number = 0; number < SOURCES; number++)
    await storeBlob(db, '#'.repeat(200 + 7 * number));

  const client = createClient({ url: pathToFileURL(file).href });
  // Building an index from all of its rows is quicker than adding to it a row at a time.
  const { rows: indexes } = await client.execute(
    `SELECT name, sql FROM sqlite_schema WHERE sql LIKE 'CREATE INDEX %'`,
  );
  await client.executeMultiple(`
    PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -400000;
    BEGIN;
    ${indexes.map(({ name }) => `DROP INDEX "${name}";`).join('')}
    ${factsSql({ users, submissions, problems, keenEvery })} ${DERIVED_SQL}
    ${indexes.map(({ sql }) => `${sql};`).join('')}
    COMMIT;
    PRAGMA wal_checkpoint(TRUNCATE);`);
  client.close();

  const busiestProblem = await outdateFirstProblem(db);
  await db.$transaction(recomputeAllTotals);
  for (let number = 1; number <= Math.min(users, SPOT_CHECKS); number++)
    await spotCheck(db, `user-${number}`);
  await db.$disconnect();
  return { busiestProblem };
}
