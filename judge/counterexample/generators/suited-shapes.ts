import { everyPartOf, remembered, sizeIn } from '../../contract/input/parts';
import type { Structure, TupleStructure } from '../../contract/input/structure';
import type { Shape } from '../../contract/shapes';
import { GRAPH_FORMS } from './graphs';
import { bracketsAmong } from './line-patterns';
import { CALL_FORMS, INTERVAL_FORMS, intervalStartOf } from './rows';
import { TREE_FORMS } from './tree-forms';

// Each is in the order in which a large input, of which only a few are tried, should meet them.
const FOR_GRIDS: Shape[] = [
  'few',
  'checkerboard',
  'oneOdd',
  'uniform',
  'random',
  'ascending',
  'quadtree',
  'repeated',
  'blocks',
  'patches',
  'mostlyOne',
  'nearlyRepeated',
  'stripes',
  'descending',
];
const FOR_LINES: Shape[] = [
  'random',
  'greatest',
  'ascending',
  'few',
  'descending',
  'least',
  'shuffled',
  'checkerboard',
  'oneOdd',
  'uniform',
  'sorted',
  'nearlySorted',
  'rotated',
  'mountain',
  'palindrome',
  'mostlyOne',
  'repeated',
];
const FOR_ANYTHING: Shape[] = ['random', 'greatest', 'least', 'extremes', 'small', 'few'];

/** Its rows are all as long as each other, and are more than pairs. */
function isGrid(structure: Structure): boolean {
  if (structure.kind !== 'array') return false;
  const width = sizeIn(structure.item);
  return width !== undefined && (!!width.equals || (width.min === width.max && width.min > 2));
}

/** Its cells come one after another, which those of a graph and of several cases do not. */
function isLine(structure: Structure): boolean {
  if (structure.kind !== 'array')
    return sizeIn(structure) !== undefined || structure.kind === 'string';
  const { item, graph } = structure;
  return !graph && !(item.kind === 'tuple' && item.role === 'parameters');
}

function formsOf(structure: Structure): Shape[] {
  const namesOf = (forms: object) => Object.keys(forms) as Shape[];
  if (structure.kind === 'tree') return namesOf(TREE_FORMS);
  if (structure.kind === 'choice') return namesOf(CALL_FORMS);
  if (structure.kind === 'string' || structure.kind === 'char')
    return bracketsAmong([...(structure.alphabet ?? '')]).length > 0 ? ['balanced'] : [];
  if (structure.kind !== 'array') return [];
  if (structure.graph) return namesOf(GRAPH_FORMS);
  return intervalStartOf(structure) ? namesOf(INTERVAL_FORMS) : [];
}

export const hasGrid = remembered((input: TupleStructure) => everyPartOf(input).some(isGrid));

export const hasLine = remembered((input: TupleStructure) => everyPartOf(input).some(isLine));

/** The shapes that make a difference to an input, the most telling first. */
export const shapesFor = remembered((input: TupleStructure): Shape[] => {
  const forms = everyPartOf(input).flatMap(formsOf);
  const fillings = hasGrid(input) ? FOR_GRIDS : hasLine(input) ? FOR_LINES : [];
  const best = [...forms.slice(0, 2), ...fillings.slice(0, 2)];
  return [...new Set([...best, ...forms, ...fillings, ...FOR_ANYTHING])];
});
