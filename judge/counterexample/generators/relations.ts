// Values that are made from others of the same input. Independent ones would seldom meet.
import type { Draft } from '../../contract/conform/draft';
import type { Numeric } from '../../contract/input/span';
import { plus } from '../../contract/reference';
import type { Cell } from '../domain';
import type { Random } from '../random';

export function numbersIn(draft: Draft): Numeric[] {
  if (Array.isArray(draft)) return draft.flatMap(numbersIn);
  return typeof draft === 'number' || typeof draft === 'bigint' ? [draft] : [];
}

/** Exact for integers of any size. */
export function sumOf(numbers: Numeric[]): Numeric {
  const areIntegers = numbers.every((each) => typeof each === 'bigint' || Number.isInteger(each));
  if (!areIntegers) return numbers.reduce<number>((sum, each) => sum + Number(each), 0);
  return plus(
    numbers.reduce<bigint>((sum, each) => sum + BigInt(each), 0n),
    0,
  );
}

/** A target among these numbers: one of them, one beside it, a sum, a difference or their count. */
export function targetAmong(numbers: Numeric[], random: Random): Numeric {
  const [one, other = one] = random.shuffled(numbers);
  const start = random.below(numbers.length);
  const stretch = numbers.slice(start, random.between(start + 1, numbers.length));
  const target = sumOf(
    random.pick([
      [one],
      [one],
      [one, other],
      [one, other],
      [one, -other],
      stretch,
      numbers,
      numbers.filter(() => random.chance(0.5)),
      [numbers[random.pick([0, numbers.length - 1])]],
      [numbers.length],
    ]),
  );
  return random.chance(0.2) ? plus(target, random.pick([-1, 1])) : target;
}

/** A string or an array that is an earlier one, a piece of it, its anagram, or several joined. */
export function echoOf(earlier: Cell[][], fresh: Cell[], random: Random): Cell[] {
  const cells = random.pick(earlier);
  const [from, to] = [0, 1]
    .map(() => random.between(0, cells.length))
    .sort((one, other) => one - other);
  return random.pick([
    () => cells,
    () => cells.slice(0, to),
    () => cells.slice(from),
    () => cells.slice(from, to),
    () => cells.filter(() => random.chance(0.7)),
    () => cells.toReversed(),
    () => random.shuffled(cells),
    () => cells.toSpliced(from, random.below(2), ...fresh.slice(0, random.below(2))),
    () => [...cells, ...fresh.slice(0, 1)],
    () => [cells, random.pick(earlier), random.pick([[], ...earlier])].flat(),
  ])();
}
