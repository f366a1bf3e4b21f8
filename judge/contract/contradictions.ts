// Keys of a spec that do not fit together: one that its type cannot have, or a name that means nothing.
import { hasInputSpec } from './input/has-input-spec';
import { referenceIn } from './reference';
import type { Column, Constraints, DeclaredParameter, Extent, Rules, SizeRange } from './spec';
import {
  type BaseKind,
  baseOf,
  countSizes,
  depthOf,
  TRAITS,
  type TypeName,
  typeNamed,
} from './value-type';

export type Path = (string | number)[];

/** The site words the key, and points at the path. */
export interface Contradiction {
  key:
    | 'noParameters'
    | 'emptyRange'
    | 'declaredTwice'
    | 'sizeLevels'
    | 'notAString'
    | 'unknownSize'
    | 'unknownBound'
    | 'unusedSize'
    | 'stdinSize'
    | 'sameLine'
    | 'notAnArray'
    | 'ruleForOtherMode'
    | 'keyForOtherType'
    | 'keyForStdin'
    | 'typeNotOnStdin'
    | 'fixedWidth'
    | 'columnType'
    | 'notLast'
    | 'charAlphabet'
    | 'unsatisfiable';
  path: Path;
  params?: Record<string, string>;
}

type Found = Generator<Contradiction>;

interface Place {
  path: Path;
  name: string;
  onStdin: boolean;
  sharedSizes: string[];
  /** The parameters and columns that come before it. */
  earlier: Map<string, TypeName>;
}

const STDIN_KEYS = [
  'linePerItem',
  'wholeLine',
  'rowLengths',
  'commands',
  'toEnd',
  'sentinel',
] as const;
const MAX_UNNAMED_COLUMNS = 16;

function inside(place: Place, ...steps: Path): Place {
  return { ...place, path: [...place.path, ...steps] };
}

function* checkRange(name: string, range: Partial<SizeRange> | Constraints, path: Path): Found {
  const { min = -Infinity, max = Infinity } = range;
  if (Number(min) > Number(max)) yield { key: 'emptyRange', path, params: { name } };
}

function* checkExtent(extent: Extent, { path, name, earlier, sharedSizes }: Place): Found {
  if (typeof extent === 'object') yield* checkRange(name, extent, path);
  const size = referenceIn(extent)?.name;
  if (size && earlier.get(size) !== 'int' && !sharedSizes.includes(size))
    yield { key: 'unknownSize', path, params: { name, size } };
}

/** `levels` counts the arrays, the list and the string between the constrained value and its cells. */
function* checkConstraints(
  given: Constraints,
  kind: BaseKind,
  levels: number,
  place: Place,
): Found {
  const { path, name, earlier, sharedSizes } = place;
  const { isText, isNumber } = TRAITS[kind];
  if ((given.length !== undefined && kind !== 'string') || (given.alphabet && !isText))
    yield { key: 'notAString', path: [...path, 'type'], params: { name } };
  if (kind === 'char' && /[^\0-\x7f]|\0/.test(given.alphabet ?? ''))
    yield { key: 'charAlphabet', path: [...path, 'alphabet'], params: { name } };
  yield* checkRange(name, given, [...path, 'min']);
  if (given.length !== undefined) yield* checkExtent(given.length, inside(place, 'length'));
  for (const end of ['min', 'max'] as const) {
    const bound = referenceIn(given[end])?.name;
    const isKnown = (each: string) =>
      sharedSizes.includes(each) || /^(?:int|long|float)$/.test(earlier.get(each) ?? '');
    if (bound && !(isNumber && isKnown(bound)))
      yield { key: 'unknownBound', path: [...path, end], params: { name, bound } };
  }
  const isTree = kind === 'tree' && levels === 1;
  for (const key of ['order', 'distinct', 'each'] as const) {
    if (given[key] && (levels === 0 || (isTree && key === 'order')))
      yield { key: 'keyForOtherType', path: [...path, key], params: { name, option: key } };
  }
  if (given.each && levels > 0)
    yield* checkConstraints(given.each, kind, levels - 1, inside(place, 'each'));
}

function* checkColumns(columns: Column[], usualKind: BaseKind, place: Place): Found {
  const earlier = new Map(place.earlier);
  for (const [index, column] of columns.entries()) {
    const { name, type = usualKind } = column;
    const own = { ...inside(place, index), name, earlier };
    if (earlier.has(name) || place.sharedSizes.includes(name))
      yield { key: 'declaredTwice', path: [...own.path, 'name'], params: { name } };
    // A function's rows are arrays of one type.
    if (type !== usualKind && !place.onStdin)
      yield { key: 'columnType', path: [...own.path, 'type'], params: { name, type: usualKind } };
    yield* checkConstraints(column, type, Number(type === 'string'), own);
    earlier.set(name, type);
  }
}

function widthOf(extent: Extent | undefined): number | undefined {
  if (typeof extent === 'object') return extent.min === extent.max ? extent.min : undefined;
  return typeof extent === 'number' ? extent : undefined;
}

function* checkRows(parameter: DeclaredParameter, all: DeclaredParameter[], place: Place): Found {
  const { name, size, columns, graph } = parameter;
  const kind = baseOf(typeNamed(parameter.type));
  const width = widthOf(size[1]);
  if (columns && width !== columns.length) {
    const params = { name, width: `${columns.length}` };
    yield { key: 'fixedWidth', path: [...place.path, 'size', 1], params };
  }
  if (columns) yield* checkColumns(columns, kind, inside(place, 'columns'));
  if (!graph) return;
  if (!width || width < 2 || width > MAX_UNNAMED_COLUMNS)
    yield { key: 'fixedWidth', path: [...place.path, 'size', 1], params: { name, width: '2' } };
  if ([0, 1].some((index) => !TRAITS[columns?.[index]?.type ?? kind].isInteger))
    yield {
      key: 'keyForOtherType',
      path: [...place.path, 'graph'],
      params: { name, option: 'graph' },
    };
  // As in `networkDelayTime(times, n, k)`, it may come later.
  const earlier = new Map([
    ...place.earlier,
    ...all.map((each) => [each.name, each.type] as const),
  ]);
  yield* checkExtent(graph.nodes, { ...inside(place, 'graph', 'nodes'), earlier });
}

function* checkStdinSizes(parameter: DeclaredParameter, { path, name, earlier }: Place): Found {
  const { size, toEnd, sentinel, rowLengths } = parameter;
  for (const [level, extent] of size.entries()) {
    const hasOwnEnd = level === 0 ? toEnd || sentinel !== undefined : rowLengths;
    const isKnown = widthOf(extent) !== undefined || earlier.has(referenceIn(extent)?.name ?? '');
    if (!hasOwnEnd && !isKnown)
      yield { key: 'stdinSize', path: [...path, 'size', level], params: { name } };
  }
}

/** Whether the parameter's type, and its other keys, allow each key that only some can have. */
export function suitabilityOf(
  parameter: DeclaredParameter,
): Partial<Record<keyof DeclaredParameter, boolean>> {
  const { type: name, columns, graph, commands, linePerItem, sentinel, wholeLine } = parameter;
  const type = typeNamed(name);
  const [kind, depth] = [baseOf(type), depthOf(type)];
  const isFlat = depth === 1;
  const needsLines = commands || wholeLine || sentinel !== undefined;
  return {
    columns: depth === 2,
    graph: depth === 2,
    searchTree: kind === 'tree',
    linePerItem: isFlat && (linePerItem || !needsLines),
    wholeLine: kind === 'string' && depth <= 1 && !commands,
    rowLengths: depth === 2 && !columns && !graph,
    commands: kind === 'string' && isFlat && !parameter.order && !parameter.distinct,
    toEnd: depth > 0 && sentinel === undefined,
    sentinel: depth > 0,
  };
}

function* checkParameter(all: DeclaredParameter[], index: number, place: Place): Found {
  const parameter = all[index];
  const { name, size } = parameter;
  const { onStdin, earlier, sharedSizes } = place;
  const type = typeNamed(parameter.type);
  const kind = baseOf(type);
  const at = (...rest: Path) => [...place.path, ...rest];
  const params = { name, type: parameter.type };

  if (earlier.has(name) || sharedSizes.includes(name))
    yield { key: 'declaredTwice', path: at('name'), params };
  if (size.length !== countSizes(type)) yield { key: 'sizeLevels', path: at('type'), params };
  if (onStdin && TRAITS[kind].hasNodes) yield { key: 'typeNotOnStdin', path: at('type'), params };
  yield* checkConstraints(parameter, kind, countSizes(type) + Number(kind === 'string'), place);
  for (const [level, extent] of size.entries())
    yield* checkExtent(extent, inside(place, 'size', level));
  if (onStdin) yield* checkStdinSizes(parameter, place);
  for (const option of STDIN_KEYS) {
    if (!onStdin && parameter[option])
      yield { key: 'keyForStdin', path: at(option), params: { name, option } };
  }
  for (const [option, suits] of Object.entries(suitabilityOf(parameter))) {
    const given = parameter[option as keyof DeclaredParameter];
    const isSet = option === 'linePerItem' ? given !== undefined : Boolean(given);
    if (isSet && !suits)
      yield { key: 'keyForOtherType', path: at(option), params: { name, option } };
  }
  if (depthOf(type) === 2) yield* checkRows(parameter, all, place);
  for (const [number, { word, parameters }] of (parameter.commands ?? []).entries()) {
    if (parameter.commands?.findIndex((each) => each.word === word) !== number)
      yield { key: 'declaredTwice', path: at('commands', number, 'word'), params: { name: word } };
    yield* checkColumns(parameters, 'int', inside(place, 'commands', number, 'parameters'));
  }
  if (parameter.toEnd && index < all.length - 1)
    yield { key: 'notLast', path: at('toEnd'), params };
  const sharesLine = (each?: DeclaredParameter) => each?.size.length === 0 && !each.wholeLine;
  if (parameter.sameLine && !(sharesLine(parameter) && sharesLine(all[index - 1])))
    yield { key: 'sameLine', path: at('sameLine'), params };
}

function* checkParameters(all: DeclaredParameter[], outer: Omit<Place, 'name'>): Found {
  const earlier = new Map(outer.earlier);
  for (const [index, { name, type }] of all.entries()) {
    yield* checkParameter(all, index, { ...outer, path: [...outer.path, index], name, earlier });
    earlier.set(name, type);
  }
}

/** A bound or a graph can follow a shared size only if some array or string has that size. */
function* checkFollowedSizes({ call, input }: Rules): Found {
  const [measured, followed] = [new Set<unknown>(), new Set<unknown>()];
  const visit = (given: Partial<DeclaredParameter>): void => {
    for (const extent of [...(given.size ?? []), given.length])
      measured.add(referenceIn(extent)?.name);
    for (const bound of [given.min, given.max, given.graph?.nodes])
      followed.add(referenceIn(bound)?.name);
    const commanded = given.commands?.flatMap(({ parameters }) => parameters) ?? [];
    [...(given.each ? [given.each] : []), ...(given.columns ?? []), ...commanded].forEach(visit);
  };
  const methods = call.mode === 'class' ? call.methods : [];
  for (const { parameters } of [input, ...methods]) parameters.forEach(visit);
  for (const name of Object.keys(input.sizes)) {
    if (followed.has(name) && !measured.has(name))
      yield { key: 'unusedSize', path: ['input', 'sizes', name], params: { name } };
  }
}

function* checkCall({ call, input }: Rules, sharedSizes: string[]): Found {
  if (call.mode === 'in-place') {
    const changed = input.parameters.find(({ name }) => name === call.parameter);
    if (!changed?.size.length)
      yield { key: 'notAnArray', path: ['call', 'parameter'], params: { name: call.parameter } };
  }
  if (call.mode !== 'class') return;
  yield* checkRange('calls', call.calls, ['call', 'calls']);
  for (const [index, { name, parameters }] of call.methods.entries()) {
    const path = ['call', 'methods', index];
    if (name === call.name || call.methods.findIndex((each) => each.name === name) !== index)
      yield { key: 'declaredTwice', path: [...path, 'name'], params: { name } };
    // A method's parameter may have the name of one of the constructor's, which it then hides.
    const visible = input.parameters.filter(
      (each) => !parameters.some((own) => own.name === each.name),
    );
    const earlier = new Map(visible.map((each) => [each.name, each.type]));
    yield* checkParameters(parameters, {
      path: [...path, 'parameters'],
      onStdin: false,
      sharedSizes,
      earlier,
    });
  }
}

function* checkCases({ call, input }: Rules): Found {
  const { cases, parameters } = input;
  if (!cases) return;
  const path = ['input', 'cases'];
  const name = 'cases';
  if (call.mode !== 'stdin') yield { key: 'keyForStdin', path, params: { name, option: name } };
  if (parameters.length === 0) yield { key: 'noParameters', path };
  yield* checkRange(name, cases, path);
  if (cases.toEnd && cases.sentinel !== undefined)
    yield { key: 'keyForOtherType', path: [...path, 'toEnd'], params: { name, option: 'toEnd' } };
  const last = parameters.at(-1);
  if (last?.toEnd) {
    const toEnd = ['input', 'parameters', parameters.length - 1, 'toEnd'];
    yield { key: 'notLast', path: toEnd, params: { name: last.name } };
  }
}

export function* findContradictions(rules: Rules): Found {
  const { call, input, comparison } = rules;
  const onStdin = call.mode === 'stdin';
  const sharedSizes = Object.keys(input.sizes);
  const path = ['input', 'parameters'];
  if (!onStdin && !hasInputSpec(rules)) yield { key: 'noParameters', path };
  for (const [name, range] of Object.entries(input.sizes))
    yield* checkRange(name, range, ['input', 'sizes', name]);
  yield* checkParameters(input.parameters, { path, onStdin, sharedSizes, earlier: new Map() });
  yield* checkFollowedSizes(rules);
  yield* checkCases(rules);
  yield* checkCall(rules, sharedSizes);
  if (comparison.rule !== 'checker' && onStdin === (comparison.rule === 'values')) {
    const params = { rule: comparison.rule, mode: call.mode };
    yield { key: 'ruleForOtherMode', path: ['comparison', 'rule'], params };
  }
}
