/** Copies of the four problems, until there are so many. */
export function copiesSql(total: number) {
  const copyOf = (table: string) =>
    `FROM Problem p JOIN ${table} o ON o.problemId = 1 + p.id % 4 WHERE p.id > 4`;
  return `
    BEGIN;
    WITH RECURSIVE numbers(n) AS (SELECT 5 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${total})
    INSERT INTO Problem (id, slug, uuid, state, position, difficulty, points)
      SELECT n, slug || '-' || n, n, state, n, difficulty, points
      FROM numbers JOIN Problem ON id = 1 + n % 4;
    INSERT INTO ProblemText (problemId, locale, title, statement, editorial)
      SELECT p.id, locale, title || ' ' || (p.id * 7919 % 10007), statement, editorial ${copyOf('ProblemText')};
    INSERT INTO ProblemTag (problemId, name, position)
      SELECT p.id, name, o.position ${copyOf('ProblemTag')};
    INSERT INTO ProblemVersion (problemId, number, rules, programs, digest)
      SELECT p.id, number, rules, programs, digest ${copyOf('ProblemVersion')};
    INSERT INTO TestCase (versionId, id, position, name, sample, inputHash, expectedHash)
      SELECT v.id, t.id, t.position, t.name, t.sample, t.inputHash, t.expectedHash
      FROM ProblemVersion v JOIN ProblemVersion o ON o.problemId = 1 + v.problemId % 4
      JOIN TestCase t ON t.versionId = o.id WHERE v.problemId > 4;
    COMMIT;`;
}
