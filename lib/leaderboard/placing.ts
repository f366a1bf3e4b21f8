// Where one accepted submission lies among everyone else's best in its language.
import { problemsSeenBy } from '../access/filters';
import { Refusal } from '../base/refusal';
import type { Submission } from '../db/generated/client';
import type { Placing } from '../schemas';
import type { Measure } from '../schemas/measures';
import type { Services } from '../services';
import { measuresOf } from '../standings/rules/personal-bests';
import { type Distribution, NOISE, peopleIn, rankAmong, tiersOf } from '../standings/tiers';
import { readDistribution } from './speed-boards';

const BARS = 24;
/** The slowest few share the last bar, or one of them would squeeze all others into the first. */
const SPREAD_SHARE = 0.98;

type Histogram = Placing['measures'][number]['histogram'];

export function histogramOf(distribution: Distribution, measure: Measure, own: number): Histogram {
  const spread = peopleIn(distribution) * SPREAD_SHARE;
  let seen = 0;
  const far = distribution.find(({ people }) => (seen += people) >= spread)?.value ?? own;
  const start = distribution.at(0)?.value ?? own;
  // Bars much finer than noise would show differences that are none.
  const finest = Math.floor(NOISE[measure].least / 4);
  const step = Math.max(finest, Math.ceil((far - start + 1) / BARS));
  const barOf = (value: number) => Math.min(BARS - 1, Math.floor((value - start) / step));
  const bars = Array<number>(BARS).fill(0);
  for (const { value, people } of distribution) bars[barOf(value)] += people;
  return { start, step, bars, own: barOf(own) };
}

export async function readPlacing(
  { db }: Services,
  { userId, problemId, language, currentId, sourceHash }: Submission,
): Promise<Placing> {
  const judgement = await db.judgement.findUnique({
    where: { id: currentId ?? '' },
    omit: { details: true },
  });
  if (judgement?.verdict !== 'AC') throw new Refusal(422, 'notAccepted');
  const { size } = await db.blob.findUniqueOrThrow({ where: { hash: sourceHash } });
  const results = { ...judgement, sourceBytes: size };
  const ownBests = await db.best.findMany({ where: { userId, problemId, language } });

  const measures = measuresOf(judgement).map(async (measure) => {
    const value = results[measure];
    const replaced = ownBests.find((best) => best.measure === measure)?.value;
    const distribution = (await readDistribution(db, { problemId, language, measure }))
      .map((each) => ({ ...each, people: each.people - Number(each.value === replaced) }))
      .filter(({ people }) => people > 0)
      .concat({ value, people: 1 })
      .sort((first, second) => first.value - second.value);
    return {
      measure,
      value,
      rank: rankAmong(tiersOf(distribution, measure), value),
      people: peopleIn(distribution),
      histogram: histogramOf(distribution, measure, value),
    };
  });
  return {
    measures: await Promise.all(measures),
    hasBoard: (await db.problem.count({ where: { id: problemId, ...problemsSeenBy(null) } })) > 0,
  };
}
