// Near relatives of an input. Whatever made it fail, or made a validator accept it, often survives one edit.
import type { Draft } from '../contract/conform/draft';
import { sizeIn, structureAt } from '../contract/input/parts';
import { isNumber, type Structure } from '../contract/input/structure';
import type { Value } from '../contract/value';
import type { Candidate } from './candidate';
import { Cells } from './cells';
import { type Cell, domainOf } from './domain';
import { randomFiller } from './generate';
import { numbersIn, targetAmong } from './generators/relations';
import { hasGrid } from './generators/suited-shapes';
import type { Random } from './random';
import { candidateFrom, type Space } from './space';

/** Targets are made from so many of an input's numbers, at most. */
const MOST_NUMBERS_LOOKED_AT = 200;

/** Often to a value that the input has elsewhere. Each parameter is as likely to change as another. */
function withCellChanged({ input, axisOf }: Space, values: Value[], random: Random): Draft[] {
  const cells = new Cells(values, input);
  const runs = cells.runs.filter(({ structure }) => !isNumber(structure) || !axisOf.has(structure));
  if (runs.length === 0) return values;
  const structure = random.pick([...new Set(runs.map((run) => run.structure))]);
  const own = runs.filter((run) => run.structure === structure);
  const somePlace = (run = random.pick(own)) => run.start + random.below(run.cells.length);
  const isAlone = own.length === 1 && own[0].cells.length === 1;
  const numbers = numbersIn(cells.all.slice(0, MOST_NUMBERS_LOOKED_AT));
  const elsewhere = (): Cell =>
    isNumber(structure) && numbers.length > 0 && (isAlone || random.chance(0.2))
      ? targetAmong(numbers, random)
      : cells.all[somePlace()];
  const domain = domainOf(structure);
  const others = [
    elsewhere,
    elsewhere,
    () => random.pick(domain.notable),
    () => domain.any(random),
  ];
  return cells.changed([somePlace()], random.pick(others));
}

/** A gap is filled with a new value. */
function edited(items: Draft[], random: Random): Draft[] {
  const [from, to] = [0, 1]
    .map(() => random.between(0, items.length))
    .sort((one, other) => one - other);
  const [before, run, after] = [items.slice(0, from), items.slice(from, to), items.slice(to)];
  const inserted = () => (random.chance(0.5) ? undefined : random.pick(items));
  const edits: Draft[][][] = [
    [before, run, after.slice(1)],
    [before, after],
    [before, run.slice(1), after.slice(1)],
    [before, run, [inserted()], after],
    [before, run, [inserted(), inserted()], after],
    [before, [inserted()], run, [inserted()], after],
    [before, run, run, after],
    [before, run.toReversed(), after],
    [before, after, run],
  ];
  return random.pick(edits).flat();
}

/** Edits the elements of one array, string or tree, which is found by going down at random. */
function withElementsEdited(value: Value, structure: Structure, random: Random): Draft {
  const parts = typeof value === 'string' ? [...value] : (value as Value[]);
  const ways = [...parts.keys()].filter((index) => {
    const inner = typeof value === 'string' ? undefined : structureAt(structure, parts, index);
    return inner && (inner.kind === 'string' || Array.isArray(parts[index]));
  });
  const canEdit = structure.kind === 'string' || sizeIn(structure) !== undefined;
  if (ways.length === 0 || (canEdit && random.chance(0.6)))
    return canEdit ? edited(parts, random) : value;
  const index = random.pick(ways);
  const inner = structureAt(structure, parts, index) as Structure;
  return (parts as Draft[]).with(index, withElementsEdited(parts[index], inner, random));
}

/** Valid by the spec. It can be the same input. */
export function mutate(space: Space, candidate: Candidate, random: Random): Candidate {
  const { values } = candidate;
  const draft = random.chance(hasGrid(space.input) ? 0.9 : 0.5)
    ? withCellChanged(space, values, random)
    : (withElementsEdited(values, space.input, random) as Draft[]);
  return candidateFrom(space, draft, randomFiller(random)) ?? candidate;
}
