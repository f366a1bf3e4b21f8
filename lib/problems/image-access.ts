import { can } from '../access/policy';
import type { Person } from '../accounts/person';
import { splitClues } from '../base/clues';
import { Refusal } from '../base/refusal';
import type { Database } from '../db/database';
import type { Problem } from '../db/generated/client';
import { imagePath } from '../markdown/html';
import { htmlOf } from '../markdown/stored';
import { readClueOpenings } from './clues';
import { editorialAccessOf } from './editorial-access';

/** An image that only a locked editorial or unopened clues show is withheld too, since its name is easy to guess. */
export async function requireImageUnlocked(
  db: Database,
  { id: problemId, slug, authorId }: Problem,
  name: string,
  person: Person | null,
): Promise<void> {
  if (can(person, 'editProblem', { authorId })) return;
  const isLocked = (await editorialAccessOf(db, problemId, person)).editorial === 'locked';
  const opened = (await readClueOpenings(db, problemId, person)).map(({ number }) => number);
  const given: string[] = [];
  const withheld: string[] = [];
  for (const text of await db.problemText.findMany({ where: { problemId } })) {
    given.push(text.statement);
    (isLocked ? withheld : given).push(text.editorial);
    for (const [index, clue] of splitClues(text.clues).entries())
      (opened.includes(index + 1) ? given : withheld).push(clue);
  }
  const addressEnd = `${imagePath(slug, name.normalize())}"`;
  async function isShownIn(texts: string[]): Promise<boolean> {
    const pages = await Promise.all(texts.map((text) => htmlOf(db, slug, text)));
    return pages.some((html) => html.includes(addressEnd));
  }
  if ((await isShownIn(withheld)) && !(await isShownIn(given)))
    throw new Refusal(404, 'noSuchImage');
}
