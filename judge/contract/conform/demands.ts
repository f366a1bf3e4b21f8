// What a structure asks of the numbers that its sizes and bounds follow. While every demand holds, the
// rest of an input can be filled in.
import { namesIn, remembered } from '../input/parts';
import type { Scope } from '../input/scope';
import { countIn, fitSize, type Numeric, type Span, spanOf, tighten } from '../input/span';
import {
  type ChoiceStructure,
  type Field,
  groupByLine,
  isNumber,
  type NumberStructure,
  type SequenceStructure,
  type Size,
  type Structure,
  type TupleStructure,
} from '../input/structure';
import type { Reference } from '../reference';
import {
  countElements,
  countLetters,
  edgeCountsOf,
  isDistinct,
  lengthsOf,
  longestOf,
  type Sized,
} from './capacity';

/** In the order in which they get their way. */
const ROLES = ['nodes', 'length', 'bound'] as const;

export interface Unknown {
  name: string;
  span: Span;
  role: (typeof ROLES)[number];
  /** It is a shared size, and an input may have no array that fixes it. */
  mayBeAbsent?: boolean;
}

/** If it holds anywhere within the spans of what it uses, it holds at some corner of them. */
export interface Condition {
  uses: Unknown[];
  /** Of those, the ones for which that is not so. They must be known before it can be judged. */
  exact?: Unknown[];
  holds: (scope: Scope) => boolean;
}

export interface Demand extends Condition {
  /** Any of these lifts it, as an empty array asks nothing of its elements. */
  unless: Condition[];
  /** The names of the fields and the method around it, outermost first. */
  place: string[];
  /** The two keys of the spec that it is between. */
  keys: [string, string];
}

export interface System {
  /** The tuple's shared sizes and those of its numbers that something follows. */
  own: Unknown[];
  /** Those of one row, call or case inside it, which only have to exist. */
  inner: Unknown[];
  demands: Demand[];
}

interface Position extends Pick<Demand, 'unless' | 'place'> {
  known: Map<string, Unknown>;
}

const CHOICE_NAME = '(choice)';

function unknownsOf({ known }: Position, ...references: (Reference | undefined)[]): Unknown[] {
  return [...new Set(references.flatMap((each) => known.get(each?.name ?? '') ?? []))];
}

function numberIn(scope: Scope, name: string): Numeric {
  return scope.valueOf({ name, offset: 0 }) as Numeric;
}

function leastLengthOf(structure: Sized, scope: Scope): number {
  return fitSize(lengthsOf(structure, scope), 0);
}

/** The key that leaves its elements too few values. */
function narrowKeyOf(structure: Structure): string {
  if (structure.kind === 'bool') return 'type';
  if (structure.kind === 'char' || structure.kind === 'string') return 'alphabet';
  if (structure.kind === 'tuple') return 'columns';
  return 'item' in structure ? narrowKeyOf(structure.item) : 'max';
}

class Collector {
  readonly unknowns: Unknown[] = [];
  readonly demands: Demand[] = [];

  /** Returns the tuple's own unknowns. */
  visitTuple(tuple: TupleStructure, outer: Position, sentinel?: string): Unknown[] {
    const own = this.declare(tuple);
    const known = new Map([...outer.known, ...own.map((each) => [each.name, each] as const)]);
    for (const { name, structure } of tuple.fields) {
      const position = { ...outer, known, place: [...outer.place, name] };
      this.visit(structure, position);
      const unknown = own.find((each) => each.name === name);
      if (unknown && isNumber(structure)) this.demandBounds(unknown, structure, position);
    }
    if (tuple.order || tuple.distinct) this.demandArrangement(tuple, own, outer);
    if (sentinel !== undefined) this.demandOtherThan(sentinel, tuple, own, outer);
    return own;
  }

  private declare(tuple: TupleStructure): Unknown[] {
    const shared = Object.entries(tuple.sizes).map(([name, range]) => ({
      name,
      span: tighten(range),
      mayBeAbsent: true,
    }));
    const numbers = tuple.fields.flatMap(({ name, structure }) =>
      isNumber(structure) ? [{ name, span: spanOf(structure) }] : [],
    );
    const own = [...shared, ...numbers]
      .filter(({ name }) => namesIn(tuple).has(name) || tuple.order || tuple.distinct)
      .map(({ span, ...rest }): Unknown => {
        // An empty span fails a demand of its own, unless that is lifted.
        const max = span.min > span.max ? span.min : span.max;
        return { ...rest, span: { ...span, max }, role: 'bound' };
      });
    this.unknowns.push(...own);
    return own;
  }

  private demand({ unless, place }: Position, keys: Demand['keys'], condition: Condition): void {
    this.demands.push({ ...condition, unless, place, keys });
  }

  private visit(structure: Structure, position: Position): void {
    switch (structure.kind) {
      case 'int':
      case 'long':
      case 'float':
        return this.visitNumber(structure, position);
      case 'bool':
        return;
      case 'char': {
        const holds = () => countLetters(structure) > 0;
        return this.demand(position, ['alphabet', 'mode'], { uses: [], holds });
      }
      case 'string':
      case 'array':
      case 'list':
      case 'tree':
        return this.visitSized(structure, position);
      case 'tuple':
        return void this.visitTuple(structure, position);
      case 'choice':
        return this.visitChoice(structure, position);
    }
  }

  private visitNumber(structure: NumberStructure, position: Position): void {
    const { powerOfTwo, atLeast, atMost } = structure;
    const keys: Demand['keys'] = [powerOfTwo ? 'powerOfTwo' : 'min', 'max'];
    this.demand(position, keys, { uses: [], holds: () => countIn(spanOf(structure)) > 0 });
    const uses = unknownsOf(position, atLeast, atMost);
    const exact = uses.filter(({ span }) => powerOfTwo || span.isFloat);
    const holds = (scope: Scope) => countIn(spanOf(structure, scope)) > 0;
    this.demand(position, keys, { uses, exact, holds });
  }

  private demandBounds(unknown: Unknown, structure: NumberStructure, position: Position): void {
    this.demand(position, ['min', 'max'], {
      uses: [unknown, ...unknownsOf(position, structure.atLeast)],
      holds: (scope) => numberIn(scope, unknown.name) >= scope.lowestOf(structure),
    });
    this.demand(position, ['min', 'max'], {
      uses: [unknown, ...unknownsOf(position, structure.atMost)],
      holds: (scope) => numberIn(scope, unknown.name) <= scope.highestOf(structure),
    });
  }

  private demandArrangement(row: TupleStructure, columns: Unknown[], position: Position): void {
    const { order, distinct } = row;
    for (const [index, later] of columns.entries()) {
      for (const earlier of columns.slice(0, index)) {
        const holds = (scope: Scope): boolean => {
          const [first, second] = [earlier, later].map(({ name }) => numberIn(scope, name));
          if (first === second) return !distinct;
          return !order || first < second === (order === 'ascending');
        };
        const keys: Demand['keys'] = [order ? 'order' : 'distinct', 'columns'];
        this.demand(position, keys, { uses: [earlier, later], holds });
      }
    }
  }

  private demandOtherThan(
    sentinel: string,
    tuple: TupleStructure,
    own: Unknown[],
    position: Position,
  ): void {
    const [line] = groupByLine(tuple.fields);
    const words = sentinel.split(' ');
    const mayDiffer = ({ name, structure }: Field, word: string, scope: Scope): boolean => {
      if (!isNumber(structure)) return true;
      const { min, max } = spanOf(structure);
      const ends = own.some((each) => each.name === name) ? [numberIn(scope, name)] : [min, max];
      return ends.some((end) => `${end}` !== word);
    };
    this.demand(position, ['sentinel', 'max'], {
      uses: own.filter(({ name }) => line.some((field) => field.name === name)),
      holds: (scope) =>
        line.length !== words.length ||
        line.some((field, index) => mayDiffer(field, words[index], scope)),
    });
  }

  private useAsSize(size: Size | undefined, role: Unknown['role'], position: Position): Unknown[] {
    const uses = unknownsOf(position, size?.equals);
    for (const unknown of uses) {
      if (unknown.role !== 'nodes') unknown.role = role;
      if (role === 'length' && position.unless.length === 0) unknown.mayBeAbsent = false;
    }
    return uses;
  }

  private visitSized(structure: Sized, position: Position): void {
    const { size = { min: 0, max: Infinity } } = structure;
    const uses = this.useAsSize(size, 'length', position);

    const key = structure.kind === 'string' ? 'length' : 'size';
    this.demand(position, ['powerOfTwo', key], {
      uses: [],
      holds: () => !size.powerOfTwo || countIn(tighten(size)) > 0,
    });
    this.demand(position, [key, size.equals ? 'max' : 'mode'], {
      uses,
      holds: (scope) => leastLengthOf(structure, scope) <= lengthsOf(structure, scope).max,
    });
    if ('graph' in structure && structure.graph) this.visitGraph(structure, uses, position);

    const isEmpty = { uses, holds: (scope: Scope) => leastLengthOf(structure, scope) === 0 };
    const unless = size.min > 0 ? position.unless : [...position.unless, isEmpty];
    const item = 'item' in structure ? structure.item : undefined;
    const ending = 'ending' in structure ? structure.ending : undefined;
    const sentinel = ending?.by === 'sentinel' ? ending.line : undefined;
    if (item?.kind === 'tuple') this.visitTuple(item, { ...position, unless }, sentinel);
    else if (item) this.visit(item, { ...position, unless });
    if (!item || isDistinct(structure) || sentinel !== undefined)
      this.demandElements(structure, uses, position);
  }

  private demandElements(structure: Sized, sizes: Unknown[], position: Position): void {
    const item = 'item' in structure ? structure.item : undefined;
    const followed = [...(item ? namesIn(item) : [])].flatMap(
      (each) => position.known.get(each) ?? [],
    );
    const isLinear = item && isNumber(item) && !item.powerOfTwo;

    this.demand(position, this.keysOfShortage(structure), {
      uses: [...new Set([...sizes, ...followed])],
      exact: followed.filter(({ span }) => !isLinear || span.isFloat),
      holds: (scope) =>
        leastLengthOf(structure, scope) <= longestOf(structure, countElements(structure, scope)),
    });
  }

  private keysOfShortage(structure: Sized): Demand['keys'] {
    const narrow = narrowKeyOf(structure);
    if (structure.kind === 'tree' && structure.isSearchTree) return ['searchTree', narrow];
    if (structure.distinct) return ['distinct', narrow];
    return structure.kind === 'string' ? ['alphabet', 'mode'] : ['sentinel', narrow];
  }

  private visitGraph(edges: SequenceStructure, sizes: Unknown[], position: Position): void {
    const { nodes, acyclic, simple, directed } = edges.graph as NonNullable<typeof edges.graph>;
    const uses = [...new Set([...this.useAsSize(nodes, 'nodes', position), ...sizes])];
    const countsIn = (scope: Scope) => edgeCountsOf(edges, scope.lengthOf(nodes) ?? 0);
    this.demand(position, ['connected', 'size'], {
      uses,
      holds: (scope) => countsIn(scope).min <= lengthsOf(edges, scope).max,
    });
    const limit = acyclic && !(simple && directed) ? 'acyclic' : simple ? 'simple' : 'nodes';
    this.demand(position, [limit, 'size'], {
      uses,
      holds: (scope) => leastLengthOf(edges, scope) <= countsIn(scope).max,
    });
  }

  /** One option that can be filled is enough. */
  private visitChoice({ options }: ChoiceStructure, position: Position): void {
    const span = { min: 0, max: options.length - 1 };
    const chosen: Unknown = { name: CHOICE_NAME, span, role: 'bound' };
    this.unknowns.push(chosen);
    for (const [index, { word, tuple }] of options.entries()) {
      const holds = (scope: Scope) => numberIn(scope, chosen.name) !== index;
      const unless = [...position.unless, { uses: [chosen], holds }];
      this.visitTuple(tuple, { ...position, unless, place: [...position.place, word] });
    }
  }
}

export const systemOf = remembered((tuple: TupleStructure): System => {
  const collector = new Collector();
  const own = collector.visitTuple(tuple, { known: new Map(), unless: [], place: [] });
  return {
    own: own.toSorted((one, other) => ROLES.indexOf(one.role) - ROLES.indexOf(other.role)),
    inner: collector.unknowns.filter((unknown) => !own.includes(unknown)),
    demands: collector.demands,
  };
});
