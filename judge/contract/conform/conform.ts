// Turns a draft into the valid input that is nearest to it. Generators, shrinking steps and editors only
// have to say what they want: this makes sizes, bounds, orders and graphs follow.
import { lengthOf, measure } from '../input/parts';
import { Scope } from '../input/scope';
import { countIn, fitSize, nearestIn, nthIn, type Numeric, type Span, spanOf } from '../input/span';
import { linesOf } from '../input/stdin-writer';
import {
  type CharStructure,
  type ChoiceStructure,
  isNumber,
  type SequenceStructure,
  type StringStructure,
  type Structure,
  type TreeStructure,
  type TupleStructure,
} from '../input/structure';
import type { SizeRange } from '../spec';
import { compareValues, type Value } from '../value';
import {
  countElements,
  edgeCountsOf,
  isDistinct,
  lengthsOf,
  lettersOf,
  longestOf,
  type Sized,
} from './capacity';
import { systemOf, type Unknown } from './demands';
import { type Draft, type Filler, type Fit, PLAINEST } from './draft';
import { conformEdges } from './edges';
import { conformElements, sorted } from './elements';
import { solve } from './solver';
import { conformTree } from './tree';

/** However large a spec's least input is, no more elements than this are made. */
const MAX_ELEMENTS = 5_000_000;

/** Makes the elements of something that has a size, once its length is settled. */
type Fill = (drafts: readonly Draft[], length: number, filler: Filler) => Value[] | undefined;

function numberFit(span: Span): Fit<Numeric> {
  const count = countIn(span);
  if (count === 0) return () => undefined;
  return (draft, filler) =>
    draft === undefined ? nthIn(span, filler.pick(count)) : nearestIn(span, draft as Numeric);
}

function letterFit(text: CharStructure | StringStructure): Fit<string> {
  const letters = lettersOf(text);
  return (draft, filler) => {
    const letter = draft as string | undefined;
    const isAllowed = letter && (text.alphabet === undefined || letters.includes(letter));
    return isAllowed ? letter : letters[filler.pick(letters.length)];
  };
}

function isArranged(values: Value[], { order, distinct }: TupleStructure): boolean {
  if (distinct && new Set(values).size < values.length) return false;
  return !order || compareValues(values, sorted(values, order)) === 0;
}

/** A length that the draft has counts for more than a number that states it. */
function wishFor(
  unknown: Unknown,
  drafts: Draft[],
  tuple: TupleStructure,
  filler: Filler,
): Numeric {
  const { name, span, role } = unknown;
  const stated = drafts[tuple.fields.findIndex((field) => field.name === name)];
  const drafted = measure(name, drafts, tuple) ?? (stated as Numeric | undefined);
  if (drafted !== undefined) return drafted;
  if (role === 'bound') return nthIn(span, filler.pick(countIn(span)));
  return filler.size({ min: Math.max(0, Number(span.min)), max: Math.max(0, Number(span.max)) });
}

class Conformer {
  constructor(private elementsLeft: number) {}

  fitOf(structure: Structure, scope: Scope): Fit {
    switch (structure.kind) {
      case 'int':
      case 'long':
      case 'float':
        return numberFit(spanOf(structure, scope));
      case 'bool':
        return (draft, filler) => (draft as boolean | undefined) ?? filler.pick(2) === 1;
      case 'char':
        return letterFit(structure);
      case 'string':
        return this.stringFit(structure, scope);
      case 'array':
      case 'list':
        return this.sequenceFit(structure, scope);
      case 'tree':
        return this.treeFit(structure, scope);
      case 'tuple':
        return this.tupleFit(structure, scope);
      case 'choice':
        return this.choiceFit(structure, scope);
    }
  }

  private sizedFit(structure: Sized, scope: Scope, fill: Fill, counts?: SizeRange): Fit<Value[]> {
    const { min, max, powerOfTwo } = lengthsOf(structure, scope);
    const longest = longestOf(structure, countElements(structure, scope));
    const lengths = {
      min: Math.max(min, counts?.min ?? 0),
      max: Math.min(max, longest, counts?.max ?? Infinity),
      powerOfTwo,
    };
    if (fitSize(lengths, 0) > lengths.max) return () => undefined;
    return (draft, filler) => {
      const drafts = typeof draft === 'string' ? [...draft] : (draft as Draft[] | undefined);
      const length = fitSize(lengths, drafts ? lengthOf(drafts, structure) : filler.size(lengths));
      if ((this.elementsLeft -= length) < 0) return undefined;
      const items = fill(drafts ?? [], length, filler);
      if (!items || items.length >= length) return items;
      const shorter = fitSize(lengths, items.length);
      return shorter <= items.length ? items.slice(0, shorter) : undefined;
    };
  }

  private stringFit(structure: StringStructure, scope: Scope): Fit {
    const { order, distinct, spacing } = structure;
    const elements = { fit: letterFit(structure), order, distinct };
    const fit = this.sizedFit(structure, scope, (drafts, length, filler) =>
      conformElements(drafts, length, elements, filler),
    );
    const isVisible = (letter: string) => /\S/.test(letter);
    return (draft, filler) => {
      const letters = fit(draft, filler) as string[] | undefined;
      if (!letters || spacing !== 'line') return letters?.join('');
      for (const end of [0, letters.length - 1].filter((each) => !isVisible(letters[each]))) {
        const isFree = (letter: string) => !distinct || !letters.includes(letter);
        const other = lettersOf(structure).find((letter) => isVisible(letter) && isFree(letter));
        if (other === undefined) return undefined;
        letters[end] = other;
      }
      return letters.join('');
    };
  }

  private sequenceFit(structure: SequenceStructure, scope: Scope): Fit {
    const { item, graph, ending, order, distinct } = structure;
    const fitItem = this.fitOf(item, scope);
    const fit: Fit =
      ending.by === 'sentinel'
        ? (draft, filler) => {
            const value = fitItem(draft, filler);
            return value === undefined || linesOf(value, item)[0] === ending.line
              ? undefined
              : value;
          }
        : fitItem;
    if (graph) {
      const edges = { structure, fit, nodes: scope.lengthOf(graph.nodes) ?? 0 };
      const fill: Fill = (drafts, count, filler) => conformEdges(drafts, count, edges, filler);
      return this.sizedFit(structure, scope, fill, edgeCountsOf(structure, edges.nodes));
    }
    const elements = {
      fit,
      order,
      distinct,
      span: isNumber(item) ? spanOf(item, scope) : undefined,
      hasGaps: ending.by === 'sentinel',
    };
    return this.sizedFit(structure, scope, (drafts, length, filler) =>
      conformElements(drafts, length, elements, filler),
    );
  }

  private treeFit(structure: TreeStructure, scope: Scope): Fit {
    const span = spanOf(structure.item, scope);
    const order = structure.isSearchTree ? 'ascending' : undefined;
    const elements = {
      fit: numberFit(span),
      span,
      order,
      distinct: isDistinct(structure),
    } as const;
    return this.sizedFit(structure, scope, (drafts, count, filler) =>
      conformTree(drafts, count, elements, filler),
    );
  }

  private tupleFit(tuple: TupleStructure, outer: Scope): Fit<Value[]> {
    const system = systemOf(tuple);
    const hasSizes = system.own.some(({ role }) => role !== 'bound');
    const fill = (drafts: Draft[], filler: Filler, numbers?: Map<string, Numeric>) => {
      const scope = new Scope({}, outer);
      numbers?.forEach((number, name) => scope.set(name, number));
      const values: Value[] = [];
      for (const { name, structure } of tuple.fields) {
        const value =
          numbers?.get(name) ?? this.fitOf(structure, scope)(drafts[values.length], filler);
        if (value === undefined) return undefined;
        if (isNumber(structure)) scope.set(name, value as Numeric);
        values.push(value);
      }
      return isArranged(values, tuple) ? values : undefined;
    };
    return (draft = [], filler) => {
      const given = draft as Draft[];
      const drafts = given.includes(undefined) ? given : sorted(given as Value[], tuple.order);
      // Most rows and calls are right once each number is within its bounds.
      const quick = hasSizes ? undefined : fill(drafts, filler);
      if (quick) return quick;
      const wishes = system.own.map(
        (each) => [each, wishFor(each, drafts, tuple, filler)] as const,
      );
      const { numbers } = solve(system, new Map(wishes), outer);
      return numbers && fill(drafts, filler, numbers);
    };
  }

  private choiceFit({ options }: ChoiceStructure, scope: Scope): Fit {
    const fits = new Map(options.map(({ word, tuple }) => [word, this.tupleFit(tuple, scope)]));
    return (draft = [], filler) => {
      const [word = options[filler.pick(options.length)].word, ...rest] = draft as Draft[];
      const values = fits.get(word as string)?.(rest, filler);
      return values && [word as string, ...values];
    };
  }
}

/** A valid input comes back as it is. Null if there is none near the draft. */
export function conform(
  draft: Draft[],
  input: TupleStructure,
  filler: Filler = PLAINEST,
  maxElements = MAX_ELEMENTS,
): Value[] | null {
  const values = new Conformer(maxElements).fitOf(input, new Scope())(draft, filler);
  return (values as Value[] | undefined) ?? null;
}
