// The parts of an input that a property can be about: where each is in an input, and in the spec.
import type { MethodCall } from '../../contract/input/calls';
import {
  CALLS_FIELD,
  type ChoiceStructure,
  type Field,
  type SequenceStructure,
  type Size,
  type Structure,
  type TupleStructure,
} from '../../contract/input/structure';
import { structureOf } from '../../contract/input/structure-of';
import type { Constraints, DeclaredParameter, Extent, Rules } from '../../contract/spec';
import type { Value } from '../../contract/value';

/** A parameter, or its elements at some depth, or one of its columns. */
export interface Place {
  /** As in `nums`, `grid[]`, `edges[].weight` or `put.key`. */
  name: string;
  structure: Structure;
  depth: number;
  parent?: Place;
  column?: number;
  /** All that stand here, given the values of the group's parameters. */
  valuesIn: (tuple: Value[]) => Value[];
  parameterIn: (rules: Rules) => DeclaredParameter;
}

/** The parameters of an input, of each of its cases, or of each call of one method. */
export interface Group {
  places: Place[];
  tuplesIn: (values: Value[]) => Value[][];
  /** A shared size holds for a whole input, so a method's parameters cannot be given one. */
  mayShareSizes: boolean;
}

/** A graph says all that there is to say of its nodes' columns. Others must have keys of their own. */
function columnsOf(row: Place, { fields }: TupleStructure): Place[] {
  const outer = row.parent?.structure as SequenceStructure;
  const first = outer.graph ? 2 : 0;
  return fields.flatMap(({ name, structure }, column): Place[] => {
    const isNamed = !name.startsWith('(');
    if (column < first || !(isNamed || fields.length === first + 1)) return [];
    const valuesIn = (tuple: Value[]) =>
      row.valuesIn(tuple).map((each) => (each as Value[])[column]);
    const label = row.name + (isNamed ? `.${name}` : `[${column}]`);
    return [
      { ...row, name: label, structure, depth: row.depth + 1, parent: row, column, valuesIn },
    ];
  });
}

function withInner(place: Place): Place[] {
  const { name, structure, depth } = place;
  if (structure.kind === 'tuple') return [place, ...columnsOf(place, structure)];
  if (!('item' in structure) || structure.item.kind === 'choice') return [place];
  const valuesIn = (tuple: Value[]) => place.valuesIn(tuple).flatMap(elementsOf);
  const inner = { name: `${name}[]`, structure: structure.item, depth: depth + 1, valuesIn };
  return [place, ...withInner({ ...place, ...inner, parent: place })];
}

function placesOf(
  fields: Field[],
  listIn: (rules: Rules) => DeclaredParameter[],
  prefix = '',
): Place[] {
  return fields.flatMap(({ name, structure }, index) =>
    withInner({
      name: prefix + name,
      structure,
      depth: 0,
      valuesIn: (tuple) => [tuple[index]],
      parameterIn: (rules) => listIn(rules)[index],
    }),
  );
}

function methodGroupsOf({ options }: ChoiceStructure): Group[] {
  return options.map(({ word, tuple }, index) => ({
    places: placesOf(
      tuple.fields,
      ({ call }) => (call.mode === 'class' ? call.methods[index].parameters : []),
      `${word}.`,
    ),
    tuplesIn: (values) =>
      (values.at(-1) as MethodCall[])
        .filter(([name]) => name === word)
        .map((call) => call.slice(1)),
    mayShareSizes: false,
  }));
}

export function groupsOf(rules: Rules): Group[] {
  const { fields } = structureOf(rules);
  const repeated = (fields.at(-1)?.structure as SequenceStructure | undefined)?.item;
  const own = rules.input.cases ? (repeated as TupleStructure).fields : fields;
  const parameters: Group = {
    places: placesOf(
      own.filter(({ name }) => name !== CALLS_FIELD),
      ({ input }) => input.parameters,
    ),
    tuplesIn: (values) => (rules.input.cases ? (values[0] as Value[][]) : [values]),
    mayShareSizes: true,
  };
  const isClass = rules.call.mode === 'class';
  return [parameters, ...(isClass ? methodGroupsOf(repeated as ChoiceStructure) : [])];
}

/** The characters of a string, the values of a tree, or the items of anything else. */
export function elementsOf(value: Value): Value[] {
  if (typeof value === 'string') return [...value];
  const items = value as Value[];
  return items.includes(null) ? items.filter((item) => item !== null) : items;
}

export function sizeAt({ structure }: Place): Size | undefined {
  return 'size' in structure ? structure.size : undefined;
}

/** The keys that hold between the elements at a place. Missing levels of `each` are added. */
export function keysAt(place: Place, rules: Rules): Constraints {
  const parameter = place.parameterIn(rules);
  if (place.column !== undefined) return parameter.columns?.[place.column] ?? parameter;
  return place.parent ? (keysAt(place.parent, rules).each ??= {}) : parameter;
}

/** Where a key that passes down to the cells is written: where it is already, or else outermost. */
export function cellKeysAt(place: Place, rules: Rules, key: keyof Constraints): Constraints {
  if (place.column !== undefined) return keysAt(place, rules);
  const levels: Constraints[] = [place.parameterIn(rules)];
  for (const { each } of levels) if (each) levels.push(each);
  return levels.findLast((level) => level[key] !== undefined) ?? levels[0];
}

/** Sets a place's length, given what it is now. False if `change` gives none. */
export function changeExtent(
  place: Place,
  rules: Rules,
  change: (extent: Extent | undefined) => Extent | undefined,
): boolean {
  const { size } = place.parameterIn(rules);
  const keys = place.structure.kind === 'string' ? cellKeysAt(place, rules, 'length') : null;
  const changed = change(keys ? keys.length : size[place.depth]);
  if (changed === undefined) return false;
  if (keys) keys.length = changed;
  else size[place.depth] = changed;
  return true;
}
