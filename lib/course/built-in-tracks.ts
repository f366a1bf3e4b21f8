// A built-in track is made once, and is then the site's own. It still gains its problems as they load.
import type { Queries } from '../db/database';
import { LOCALES } from '../i18n/locale';
import type { CoursePlan } from '../schemas';
import { insertTrack, placeProblems } from '../tracks/edit';
import { readTrackPresence } from './status';

/** The ids of those that were loaded from these folders. A foreign problem with such a slug is not one. */
async function idsOfLoaded(transaction: Queries, folders: string[]): Promise<number[]> {
  const rows = await transaction.builtInProblem.findMany({ where: { folder: { in: folders } } });
  return folders.flatMap((slug) => rows.find(({ folder }) => folder === slug)?.problemId ?? []);
}

export async function addBuiltInTracks(transaction: Queries, plan: CoursePlan): Promise<void> {
  const presenceOf = await readTrackPresence(transaction);
  for (const { slug, title, description, problems } of plan.tracks) {
    if (presenceOf(slug) !== 'absent') continue;
    const texts = LOCALES.map((locale) => ({
      locale,
      title: title[locale],
      description: description[locale],
    }));
    const trackId = await insertTrack(transaction, slug, texts);
    await placeProblems(transaction, trackId, await idsOfLoaded(transaction, problems));
    await transaction.builtInTrack.create({ data: { slug, trackId } });
  }
}

/** Puts a new problem after the nearest one that the plan has before it and the track still holds. */
export async function joinBuiltInTracks(
  transaction: Queries,
  plan: CoursePlan,
  { slug, problemId }: { slug: string; problemId: number },
): Promise<void> {
  for (const planned of plan.tracks.filter(({ problems }) => problems.includes(slug))) {
    const track = await transaction.track.findFirst({
      where: { builtIn: { slug: planned.slug } },
      include: { problems: { orderBy: { position: 'asc' } } },
    });
    if (!track) continue;
    const held = track.problems.map((place) => place.problemId);
    const earlier = planned.problems.slice(0, planned.problems.indexOf(slug));
    const previous = (await idsOfLoaded(transaction, earlier)).findLast((id) => held.includes(id));
    const index = previous === undefined ? 0 : held.indexOf(previous) + 1;
    await placeProblems(transaction, track.id, held.toSpliced(index, 0, problemId));
    await transaction.track.update({
      where: { id: track.id },
      data: { revision: { increment: 1 } },
    });
  }
}
