// Where a validator or the reference refuses most of what the spec allows, valid inputs are found among
// the smallest, by changing valid ones a little, and by changing invalid ones until they are valid.
import { isNumber } from '../../contract/input/structure';
import { compareValues } from '../../contract/value';
import type { Candidate } from '../candidate';
import { Cells, placesIn } from '../cells';
import { type Cell, domainOf } from '../domain';
import { enumerate } from '../enumerate';
import { generateUpTo } from '../generate';
import { mutate } from '../mutate';
import { Random } from '../random';
import { candidateFrom, type Space } from '../space';
import type { Trial } from './source';

const SEED = 1729;
const PROBES = 40;
/** With more valid inputs than this share, the ordinary search does well enough. */
const AMPLE_SHARE = 0.8;
const ROUNDS = 600;
const CHILDREN_IN_A_ROUND = 6;
const ROUNDS_FOR_EACH_REPAIR = 4;
const TRIES_TO_REPAIR = 8;
const LARGEST_PARENT = 400;
const RIVALS = 12;

type IsValid = Trial['isValid'];

/** Whether so many of the spec's inputs are invalid that valid ones must be bred. */
export async function isStarved(space: Space, isValid: IsValid): Promise<boolean> {
  const random = new Random(SEED);
  let valid = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    const candidate = generateUpTo(space, 2 + (probe >> 2), random);
    if (!candidate || (await isValid(candidate))) valid++;
    if (probe + 1 - valid > PROBES * (1 - AMPLE_SHARE)) return true;
  }
  return false;
}

/** With all numbers of one kind at an end of their range. Equal values keep many rules, and overflow. */
function atExtreme(space: Space, { values }: Candidate, random: Random): Candidate | null {
  const cells = new Cells(values, space.input);
  const kinds = [...new Set(cells.runs.map(({ structure }) => structure))];
  const numbers = kinds.filter(isNumber).filter((each) => !space.axisOf.has(each));
  if (numbers.length === 0) return null;
  const chosen = random.pick(numbers);
  const { notable } = domainOf(chosen);
  const end = notable.toSorted(compareValues).at(random.chance(0.7) ? -1 : 0) as Cell;
  const places = placesIn(cells.runs.filter(({ structure }) => structure === chosen));
  return candidateFrom(
    space,
    cells.changed(places, () => end),
  );
}

/** Each valid input once. It asks `goesOn` before every try, since many may pass between two. */
export async function* breed(
  space: Space,
  known: Candidate[],
  isValid: IsValid,
  goesOn: () => boolean,
): AsyncGenerator<Candidate> {
  const random = new Random(SEED);
  const smallest = enumerate(space);
  const parents: Candidate[] = [];
  const seen = new Set<string>();

  /** Any, a recent one or a large one, so that inputs wander off and grow. */
  function pickParent(): Candidate {
    if (random.chance(1 / 3)) return random.pick(parents);
    if (random.chance(1 / 2)) return random.pick(parents.slice(-10));
    const rivals = Array.from({ length: RIVALS }, () => random.pick(parents));
    return rivals.reduce((largest, rival) => (rival.cells > largest.cells ? rival : largest));
  }

  function* tries(): Generator<Candidate | null | undefined> {
    yield* known;
    for (let round = 0; round < ROUNDS; round++) {
      yield smallest.next().value as Candidate | undefined;
      for (let child = 0; child < CHILDREN_IN_A_ROUND; child++) {
        if (parents.length === 0) yield smallest.next().value as Candidate | undefined;
        else {
          const changed = mutate(space, pickParent(), random);
          yield random.chance(0.3) ? mutate(space, changed, random) : changed;
        }
      }
      if (parents.length > 0) yield atExtreme(space, pickParent(), random);
      if (round % ROUNDS_FOR_EACH_REPAIR === 0)
        yield* repairs(generateUpTo(space, 2 + (round >> 5), random));
    }
  }

  function* repairs(fresh: Candidate | null): Generator<Candidate> {
    if (!fresh) return;
    const before = parents.length;
    yield fresh;
    for (let attempt = 0; attempt < TRIES_TO_REPAIR && parents.length === before; attempt++)
      yield mutate(space, fresh, random);
  }

  for (const candidate of tries()) {
    if (!goesOn()) return;
    if (!candidate || seen.has(candidate.key)) continue;
    seen.add(candidate.key);
    if (!(await isValid(candidate))) continue;
    if (candidate.cells <= LARGEST_PARENT) parents.push(candidate);
    yield candidate;
  }
}
