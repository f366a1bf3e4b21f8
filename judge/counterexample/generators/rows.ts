// How the rows of a table, or the calls of a class, follow one another.
import { partsOf } from '../../contract/input/parts';
import {
  type ChoiceStructure,
  isNumber,
  type NumberStructure,
  type SequenceStructure,
} from '../../contract/input/structure';
import { listOf } from '../lists';
import type { Random } from '../random';

/** If its rows may be intervals, the structure of their starts. */
export function intervalStartOf({ item, graph }: SequenceStructure): NumberStructure | undefined {
  const isPair = item.kind === 'array' && item.size.min === 2 && item.size.max === 2;
  const [start, end = start] = partsOf(item);
  const isRow = isPair || (item.kind === 'tuple' && item.role === 'row' && item.fields.length > 1);
  return isRow && !graph && isNumber(start) && isNumber(end) ? start : undefined;
}

/** The ends of each interval, as places among the domain's values. Null leaves them to the cells. */
export type IntervalForm = (count: number, random: Random) => [number, number][] | null;

export const INTERVAL_FORMS = {
  random: () => null,
  /** Each starts where the last ends, or just beside. */
  touching(count, random) {
    const gaps = random.pick([[0], [1], [0, 0, 1, -1]]);
    let end = 1;
    return listOf(count, () => {
      const start = end + random.pick(gaps);
      end = start + random.between(1, 3);
      return [start, end];
    });
  },
  /** Each inside the last, or all inside the first. */
  nested(count, random) {
    const isDeep = random.chance(0.5);
    return listOf(count, (index) =>
      isDeep || index === 0 ? [index, 2 * count - index] : [2 * index - 1, 2 * index],
    );
  },
} satisfies Record<string, IntervalForm>;

/** Which option each call takes. */
export type CallForm = (choice: ChoiceStructure, count: number, random: Random) => number[];

/** Calls that bring something in come more often, and first: taking from nothing is seldom allowed. */
function callsInRuns(changeChance: number): CallForm {
  return ({ options }, count, random) => {
    const brings = options.map(({ tuple }) => tuple.fields.length > 0);
    const weighted = options.flatMap((_, index) =>
      listOf(random.pick([1, 1, 2, 3]) * (brings[index] ? 2 : 1), () => index),
    );
    const bringing = weighted.filter((index) => brings[index]);
    let option = random.pick(bringing.length > 0 && random.chance(0.8) ? bringing : weighted);
    return listOf(count, (index) => {
      if (index > 0 && random.chance(changeChance)) option = random.pick(weighted);
      return option;
    });
  };
}

export const CALL_FORMS = {
  random: callsInRuns(1),
  runs: (choice, count, random) => callsInRuns(Math.min(0.4, 4 / count))(choice, count, random),
} satisfies Record<string, CallForm>;
