import type { Asker, TagFacts } from '../access/facts';
import type { Queries } from '../db/database';
import { readSiteSettings } from '../db/site-settings';

/** What the site and this person have chosen. With `hasSolved`, it is what the policy asks for. */
export async function readTagChoices(
  db: Queries,
  person: Asker,
): Promise<Omit<TagFacts, 'hasSolved'>> {
  const { tagsVisible } = await readSiteSettings(db);
  const hidesTags =
    person !== null && (await db.user.count({ where: { id: person.id, hidesTags: true } })) > 0;
  return { tagsVisible, hidesTags };
}
