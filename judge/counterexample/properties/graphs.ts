// Rows that are the edges of a graph, and what kind of graph it is.
import { type Edge, findGraphFault } from '../../contract/input/graph-faults';
import type { Graph, SequenceStructure, Structure } from '../../contract/input/structure';
import type { Value } from '../../contract/value';
import type { Group, Place } from './places';
import { BITS, claim, type Hypothesis, statementOf } from './property';

const PLAIN = { simple: false, connected: false, acyclic: false };

type Trait = keyof typeof PLAIN | 'edges';

/** One way to read an array as a graph. */
interface Reading extends Pick<Graph, 'from' | 'directed'> {
  /** As a spec says it. */
  nodes: string | number;
  nodesIn: (tuple: Value[]) => number;
}

/** Roughly, for edges that are drawn at random. */
function bitsOf(trait: Trait, nodes: number, edges: number): number {
  if (edges < 2) return 0;
  const chance = {
    edges: 0,
    simple: edges / nodes + (edges / nodes) ** 2,
    connected: nodes * Math.exp((-2 * edges) / nodes),
    acyclic: edges ** 2 / nodes / 4,
  }[trait];
  return Math.max(BITS.omission, chance / Math.LN2);
}

function ofTrait(group: Group, place: Place, reading: Reading, trait: Trait): Hypothesis<Value[]> {
  const { nodes, nodesIn, from, directed } = reading;
  const flags = trait === 'edges' ? {} : { [trait]: true };
  const params = { place: place.name, nodes: `${nodes}`, from: `${from}`, directed: `${directed}` };
  return claim(group, {
    ...statementOf(trait, params, [place.name]),
    most: BITS.unbounded,
    weigh(tuple) {
      const [edges, count] = [place.valuesIn(tuple)[0] as Edge[], nodesIn(tuple)];
      const isNode = (end: number) => end >= from && end < from + count;
      if (!edges.every(([one, other]) => isNode(one) && isNode(other))) return null;
      const graph = { ...PLAIN, ...flags, from, directed, nodes: { min: count, max: count } };
      return findGraphFault(edges, count, graph) ? null : bitsOf(trait, count, edges.length);
    },
    declare(rules) {
      const parameter = place.parameterIn(rules);
      const graph = parameter.graph ?? {
        nodes,
        ...(from > 0 && { from }),
        ...(directed && { directed }),
      };
      parameter.graph = { ...graph, ...flags };
      return (graph.directed ?? false) === directed || trait === 'connected';
    },
  });
}

/** How many integers each row has, if that is fixed. */
function widthOf({ item }: SequenceStructure): number | undefined {
  const isInt = ({ kind }: Structure) => kind === 'int';
  if (item.kind === 'tuple')
    return item.fields.every(({ structure }) => isInt(structure)) ? item.fields.length : undefined;
  const isFixed = item.kind === 'array' && isInt(item.item) && item.size.min === item.size.max;
  return isFixed ? item.size.min : undefined;
}

/** Undefined if the number is a shared size, or a parameter of another group. */
function declaredReading({ places }: Group, { nodes, from, directed }: Graph): Reading | undefined {
  const { equals, min } = nodes;
  if (!equals) return { nodes: min, nodesIn: () => min, from, directed };
  const count = places.find(({ name }) => name.split('.').at(-1) === equals.name);
  const nodesIn = (tuple: Value[]) => Number(count?.valuesIn(tuple)[0]) + equals.offset;
  return count && { nodes: equals.name, nodesIn, from, directed };
}

/** Any integer may be the number of nodes, but for the one that is the number of edges. */
function* possibleReadings(group: Group, { size }: SequenceStructure): Generator<Reading> {
  for (const { name, structure, depth, valuesIn } of group.places) {
    const nodes = String(name.split('.').at(-1));
    const countsEdges = size.equals?.name === nodes && size.equals.offset === 0;
    if (depth > 0 || structure.kind !== 'int' || countsEdges) continue;
    const nodesIn = (tuple: Value[]) => Number(valuesIn(tuple)[0]);
    for (const directed of [false, true])
      for (const from of [1, 0]) yield { nodes, nodesIn, from, directed };
  }
}

export function* graphsIn(group: Group): Generator<Hypothesis<Value[]>> {
  for (const place of group.places) {
    const { structure } = place;
    if (place.depth > 0 || structure.kind !== 'array') continue;
    const [{ graph }, width] = [structure, widthOf(structure)];
    if (graph) {
      const reading = declaredReading(group, graph);
      for (const trait of ['acyclic', 'simple', 'connected'] as const)
        if (reading && !graph[trait]) yield ofTrait(group, place, reading, trait);
    } else if (width === 2 || width === 3) {
      // Rows of two that stay below n are found as a bound.
      const traits = [
        'acyclic',
        'simple',
        'connected',
        ...(width === 3 ? ['edges' as const] : []),
      ] as const;
      for (const trait of traits) {
        for (const reading of possibleReadings(group, structure))
          yield ofTrait(
            group,
            place,
            trait === 'edges' ? { ...reading, directed: true } : reading,
            trait,
          );
      }
    }
  }
}
