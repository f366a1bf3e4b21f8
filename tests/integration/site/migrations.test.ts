// What a migration derives from the rows that it finds, on both databases.
import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrate } from '@/lib/db/migrate';
import { connectToPostgres, migratePostgres, openPostgres } from '@/lib/db/open-postgres';
import { openSqlite } from '@/lib/db/open-sqlite';
import { withSqlite } from '@/lib/db/sqlite-file';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { tempFolder } from '../../support/folders';

const newDatabase = usePostgres();

function migrationsBefore(migration: string, folder: string) {
  const earlier = tempFolder();
  for (const name of readdirSync(folder).filter((each) => each < migration))
    cpSync(path.join(folder, name), path.join(earlier, name), { recursive: true });
  return earlier;
}

/** Each fills a database as it was before a migration, and opens it as the site does. */
const upgrades = {
  async SQLite(migration: string, rowsSql: string) {
    const file = path.join(tempFolder(), 'test.db');
    await migrate(file, migrationsBefore(migration, 'prisma/migrations'));
    await withSqlite(file, (client) => client.executeMultiple(rowsSql));
    return openSqlite(file);
  },
  async PostgreSQL(migration: string, rowsSql: string) {
    const url = await newDatabase();
    await migratePostgres(url, migrationsBefore(migration, 'prisma/postgres-migrations'));
    const client = await connectToPostgres(url);
    await client.query(rowsSql).finally(() => client.end());
    return openPostgres(url);
  },
};

const day = (number: number) => `'2026-12-0${number}T00:00:00.000+00:00'`;
const SUBMISSIONS = `
  INSERT INTO "User" ("id", "username", "name", "email", "updatedAt") VALUES ('ann', 'ann', 'ann', 'ann', ${day(1)});
  INSERT INTO "Blob" ("hash", "size") VALUES ('blob', 0);
  INSERT INTO "Problem" ("id", "slug", "uuid", "position", "points", "difficulty", "tags")
    VALUES (1, 'sum', 'sum', 0, 1, 'easy', '[]');
  INSERT INTO "ProblemVersion" ("id", "problemId", "number", "rules", "programs", "digest")
    VALUES (1, 1, 1, '{}', '{}', 'old'), (2, 1, 2, '{}', '{}', 'new');
  INSERT INTO "Submission" ("userId", "problemId", "language", "sourceHash")
    VALUES ${Array(7).fill("('ann', 1, 'c', 'blob')").join()};
  DELETE FROM "Submission" WHERE "id" = 7;
  INSERT INTO "Judgement" ("id", "submissionId", "versionId", "verdict", "createdAt", "cpuMs", "memoryKb", "details")
    VALUES ('current-2', 2, 1, 'TLE', ${day(1)}, 0, 0, '{}'),
      ('current-3', 3, 1, 'WA', ${day(1)}, 0, 0, '{}'),
      ('current-4', 4, 2, 'RE', ${day(1)}, 0, 0, '{}'),
      ('second-5', 5, 1, 'WA', ${day(2)}, 0, 0, '{}'),
      ('first-5', 5, 1, 'WA', ${day(1)}, 0, 0, '{}'),
      ('current-5', 5, 2, 'WA', ${day(3)}, 0, 0, '{}'),
      ('first-6', 6, 1, 'WA', ${day(1)}, 0, 0, '{}'),
      ('current-6', 6, 2, 'AC', ${day(2)}, 0, 0, '{}');
  UPDATE "Submission" SET "currentId" = 'current-' || "id" WHERE "id" > 1;
  INSERT INTO "Search" ("judgementId", "resultHash", "mistake")
    VALUES ('current-4', 'blob', NULL), ('second-5', 'blob', 'later'), ('first-5', 'blob', 'earlier'),
      ('first-6', 'blob', 'overflow');`;

const at = (time: string) => `'2026-12-01T${time}+00:00'`;
const CLASS_LISTS = `
  INSERT INTO "User" ("id", "username", "name", "email", "createdAt", "updatedAt") VALUES ${[
    ['long-before', '08:00:00.000'],
    ['just-before', '09:00:00.000'],
    ['listed-1', '09:00:10.000'],
    ['listed-2', '09:00:10.000'],
    ['listed-3', '09:00:10.004'],
    ['just-after', '09:00:11.000'],
    ['listed-later', '10:00:00.000'],
  ].map(([name, time]) => `('${name}', '${name}', '${name}', '${name}', ${at(time)}, ${day(1)})`)};
  INSERT INTO "AdminAction" ("admin", "action", "subject", "createdAt") VALUES
    ('admin', 'setRole', '{"name":"long-before"}', ${at('08:00:01.000')}),
    ('admin', 'enrol', '{"count":"3"}', ${at('09:00:10.020')}),
    ('admin', 'enrol', '{"count":"5"}', ${at('10:00:00.020')});`;

const [PROGRAM, INPUT, ANSWER, SOURCE, UNUSED, MISSING] = [...'abcdef'].map((digit) =>
  digit.repeat(64),
);
const file = (hash: string) => `{"name":"a\\u0000","content":{"hash":"${hash}"}}`;
const HASHES_IN_JSON = `
  INSERT INTO "Blob" ("hash", "size") VALUES ${[PROGRAM, INPUT, ANSWER, SOURCE, UNUSED].map((hash) => `('${hash}', 0)`)};
  INSERT INTO "Problem" ("id", "slug", "uuid", "position", "points", "difficulty", "tags")
    VALUES (1, 'sum', 'sum', 0, 1, 'easy', '[]');
  INSERT INTO "ProblemVersion" ("id", "problemId", "number", "rules", "programs", "digest")
    VALUES (1, 1, 1, '{}', '{"wrong":[{"files":[${[PROGRAM, PROGRAM, MISSING].map(file)}]}]}', 'digest');
  INSERT INTO "TestBatch" ("id", "problemId", "basis", "tests")
    VALUES ('batch', 1, 'basis', '[{"inputHash":"${INPUT}","expectedHash":"${ANSWER}"}]');
  INSERT INTO "Job" ("id", "kind", "priority", "turn", "needs", "payload")
    VALUES ('run', 'run', 0, 0, '', '{"program":{"files":[${file(SOURCE)}]}}'), ('judge', 'judge', 0, 0, '', NULL);`;

const OLD_TAGS = [
  ['zeta', '격자', 'zeta', 'it’s "quoted" \\ud800', '12', '🙂'],
  [],
  ['half \ud83d', 'alpha'],
];
const TAGGED = `
  INSERT INTO "Problem" ("id", "slug", "uuid", "position", "points", "difficulty", "tags")
    VALUES ${OLD_TAGS.map((tags, at) => `(${at + 1}, 'p${at}', 'p${at}', 0, 1, 'easy', '${JSON.stringify(tags)}')`)};`;

describe.each(hasPostgres() ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('%s', (database) => {
  test('old submissions get the copies that counts over a problem read, and no id comes again', async () => {
    const db = await upgrades[database]('20261227125610_count_over_problems', SUBMISSIONS);
    onTestFinished(() => db.$disconnect());
    expect(await db.submission.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
      { judgedOn: null, isWrong: false, mistake: null },
      { judgedOn: 1, isWrong: false, mistake: null },
      { judgedOn: 1, isWrong: true, mistake: null },
      { judgedOn: 2, isWrong: true, mistake: '' },
      { judgedOn: 2, isWrong: true, mistake: 'later' },
      { judgedOn: 2, isWrong: false, mistake: 'overflow' },
    ]);
    const data = { userId: 'ann', problemId: 1, language: 'c', sourceHash: 'blob' };
    expect((await db.submission.create({ data })).id).toBe(8);
  });

  test('tags become rows, in their order and each once', async () => {
    const db = await upgrades[database]('20261231055633_keep_tags_and_clues', TAGGED);
    onTestFinished(() => db.$disconnect());
    const rows = await db.problemTag.findMany({
      orderBy: [{ problemId: 'asc' }, { position: 'asc' }],
    });
    expect(rows.map(({ problemId, position, name }) => [problemId, position, name])).toEqual([
      [1, 0, 'zeta'],
      [1, 1, '격자'],
      [1, 2, 'it’s "quoted" \\ud800'],
      [1, 3, '12'],
      [1, 4, '🙂'],
      [3, 0, expect.stringMatching(/^half (\ufffd|\\ud83d)$/)],
      [3, 1, 'alpha'],
    ]);
  });

  test('each blob that JSON names gets its reference, and can no longer be deleted', async () => {
    const db = await upgrades[database](
      '20261230011714_refer_to_blobs_and_keep_tasks',
      HASHES_IN_JSON,
    );
    onTestFinished(() => db.$disconnect());
    expect(await db.versionBlob.findMany()).toEqual([{ versionId: 1, hash: PROGRAM }]);
    for (const hash of [PROGRAM, INPUT, ANSWER, SOURCE])
      await expect(db.blob.delete({ where: { hash } })).rejects.toMatchObject({ code: 'P2003' });
    await db.blob.delete({ where: { hash: UNUSED } });
  });

  test('the accounts that class lists made are recognised by the log, and no others', async () => {
    const db = await upgrades[database]('20261229213307_keep_work_and_names', CLASS_LISTS);
    onTestFinished(() => db.$disconnect());
    const enrolled = await db.user.findMany({
      where: { isEnrolled: true },
      orderBy: { id: 'asc' },
    });
    expect(enrolled.map(({ id }) => id)).toEqual([
      'listed-1',
      'listed-2',
      'listed-3',
      'listed-later',
    ]);
  });
});
