// Bounds to start from, guessed from types and customary names. The author is told to check them.
import type { DeclaredParameter, InputSpec } from '@/judge/contract/spec';
import { baseOf, countSizes, TRAITS, typeNamed } from '@/judge/contract/value-type';
import { LETTERS, unusedName } from '../../draft';

export type Typed = Pick<DeclaredParameter, 'name' | 'type'>;

export const GRID_NAME = /^(?:grid|board|matrix|mat|maze|image|maps?|picture)\d?$/i;
const EDGES_NAME = /^(?:edges|prerequisites|connections|roads|wires|flights|times)$/;
const WEIGHTED_NAME = /^(?:flights|times)$/;
const PAIRS_NAME = /^(?:intervals|ranges|points|pairs)$/;
const NODES_NAME = /^(?:n|num[A-Z]\w*)$/;
const SIGNED_NAME = /^(?:nums?\d?|numbers|arr|array|values?|val|target|points|x|y)$/;
const POSITIVE_NAME = /^(?:[hkmnw]|num[A-Z]\w*|capacity|size|count|limit|coins|piles|weights)$/;

const MOST = 1000;
const MOST_BY_LEVELS = [0, MOST, 50, 10];

function cellsOf({ name, type }: Typed): Partial<DeclaredParameter> {
  const kind = baseOf(typeNamed(type));
  const { isNumber, hasNodes } = TRAITS[kind];
  if (kind === 'char') return { alphabet: LETTERS };
  if (kind === 'string')
    return { length: { min: 1, max: type === 'string' ? 100 : 10 }, alphabet: LETTERS };
  if (!isNumber) return {};
  const max = kind === 'long' ? 1e12 : MOST;
  const isSigned = hasNodes || SIGNED_NAME.test(name);
  return { min: isSigned ? -max : Number(POSITIVE_NAME.test(name)), max };
}

/** By its own name and type. */
export function withBounds(typed: Typed): DeclaredParameter {
  const type = typeNamed(typed.type);
  const levels = countSizes(type);
  const range = { min: Number(!TRAITS[baseOf(type)].hasNodes), max: MOST_BY_LEVELS[levels] };
  return {
    ...typed,
    size: Array.from({ length: levels }, () => ({ ...range })),
    ...cellsOf(typed),
  };
}

/** Also by one another: a grid is rectangular, edges join `n` nodes, and `k` picks among the items. */
export function firstInputOf(all: Typed[], taken: string[] = []): InputSpec {
  const parameters = all.map(withBounds);
  const sizes: InputSpec['sizes'] = {};
  const intNamed = (pattern: RegExp) =>
    parameters.find(({ name, type }) => type === 'int' && pattern.test(name));

  function share(stem: string, max: number): string {
    const name = unusedName(stem, [
      ...taken,
      ...all.map((each) => each.name),
      ...Object.keys(sizes),
    ]);
    sizes[name] = { min: 1, max };
    return name;
  }

  const nodes = intNamed(NODES_NAME);
  for (const parameter of parameters.filter(({ type }) => type.match(/\[/g)?.length === 2)) {
    const { name, type } = parameter;
    const rows = { min: 1, max: MOST };
    if (type === 'int[][]' && nodes && EDGES_NAME.test(name)) {
      parameter.size = [{ ...rows, min: 0 }, WEIGHTED_NAME.test(name) ? 3 : 2];
      parameter.graph = { nodes: nodes.name, simple: true };
      if (parameter.size[1] === 2) for (const end of ['min', 'max'] as const) delete parameter[end];
    } else if (PAIRS_NAME.test(name) || EDGES_NAME.test(name)) {
      parameter.size = [rows, 2];
      if (/^(?:intervals|ranges)$/.test(name)) parameter.each = { order: 'ascending' };
    } else parameter.size = ['rows', 'columns'].map((stem) => share(stem, MOST_BY_LEVELS[2]));
  }

  const picked = parameters.find(({ size }) => size.length === 1);
  const k = intNamed(/^k$/);
  if (k && picked) picked.size = [(k.max = share('length', MOST))];
  return { sizes, parameters };
}
