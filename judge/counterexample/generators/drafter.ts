// Drafts an input, with one source for each kind of structure. A source aims at what breaks code, and
// leaves the constraints to `conform`.
import type { Sized } from '../../contract/conform/capacity';
import type { Draft } from '../../contract/conform/draft';
import { sizeIn } from '../../contract/input/parts';
import { Scope } from '../../contract/input/scope';
import { fitSize, nearestIn, type Numeric, spanOf } from '../../contract/input/span';
import {
  type ChoiceStructure,
  type Graph,
  isNumber,
  isScalar,
  type ScalarStructure,
  type SequenceStructure,
  type Structure,
  type TreeStructure,
  type TupleStructure,
} from '../../contract/input/structure';
import { type Cell, domainIn } from '../domain';
import { listOf } from '../lists';
import { type Axis, chooseDimensions, lengthAt, nodesAt } from '../space';
import { treeOf } from '../trees';
import { Drawing, type Source } from './drawing';
import { drawEdges } from './graphs';
import { echoOf, numbersIn, targetAmong } from './relations';
import {
  CALL_FORMS,
  type CallForm,
  INTERVAL_FORMS,
  type IntervalForm,
  intervalStartOf,
} from './rows';
import { TREE_FORMS, type TreeForm } from './tree-forms';

/** The shapes that say what a single value is, and not only how several relate. */
const SHAPES_OF_ONE = ['random', 'small', 'least', 'greatest', 'extremes'];

/** In each method, `times` is how often the source will be asked, at most. */
export class Drafter {
  /** The strings and arrays that are drawn so far, by the kind of their cells. */
  private readonly runs = new Map<string, Cell[][]>();
  private readonly echoChance: number;

  constructor(private readonly drawing: Drawing) {
    this.echoChance = drawing.style.isFree ? drawing.random.pick([0, 0.4, 0.8]) : 0;
  }

  parameters({ fields }: TupleStructure): Draft[] {
    const { space, dimensions, scope, style, random } = this.drawing;
    const drafts = fields.map(({ name, structure }) => {
      if (!isNumber(structure)) return this.sourceOf(structure, 1)(scope);
      if (space.axisOf.has(structure)) return dimensions[name];
      const number = this.sourceOf(structure, 1)(scope) as Numeric;
      scope.set(name, number);
      return number;
    });
    const arrays = drafts.filter((draft) => Array.isArray(draft));
    return fields.map(({ structure }, index) => {
      const isTarget = style.isFree && isNumber(structure) && !space.axisOf.has(structure);
      const numbers = isTarget && random.chance(0.6) ? numbersIn(random.pick(arrays)) : [];
      if (numbers.length === 0 || !isNumber(structure)) return drafts[index];
      const target = targetAmong(numbers, random);
      return nearestIn(spanOf(structure, scope), target) === target ? target : drafts[index];
    });
  }

  private sourceOf(structure: Structure, times: number): Source {
    switch (structure.kind) {
      case 'int':
      case 'long':
      case 'float':
      case 'bool':
      case 'char':
        return this.cellSource(structure, times);
      case 'string':
        return this.runSource(structure, structure, times);
      case 'array':
      case 'list':
        return this.sequenceSource(structure, times);
      case 'tree':
        return this.treeSource(structure, times);
      case 'tuple':
        if (structure.role === 'parameters') return this.caseSource(structure);
        return this.tupleSource(structure, times);
      case 'choice':
        return this.choiceSource(structure, times);
    }
  }

  /** Those of an array's rows may vary, if they are free to. */
  private lengthsOf(structure: Sized, times: number): { longest: number; next: () => number } {
    const { space, dimensions, random } = this.drawing;
    const longest = lengthAt(space, structure, dimensions);
    const varies = times > 1 && !structure.size?.equals && random.chance(0.6);
    const axis = space.axisOf.get(structure) as Axis;
    return { longest, next: () => (varies ? fitSize(axis, random.between(0, longest)) : longest) };
  }

  private cellSource(structure: ScalarStructure, times: number): Source {
    const { drawing } = this;
    const { random, style } = drawing;
    const isPainted = times > 1 || SHAPES_OF_ONE.includes(style.shape);
    const cells = isPainted
      ? drawing.painterOf(structure, 1, times)(times)
      : [random.pick(drawing.canvasOf(structure, 1, 1).palette)];
    let next = 0;
    return (scope) => {
      const cell = cells[next++ % cells.length];
      if (!isNumber(structure) || !(structure.atLeast ?? structure.atMost)) return cell;
      // It may follow another number of its row, as the end of a range does.
      if (nearestIn(spanOf(structure, scope), cell as Numeric) === cell) return cell;
      return domainIn(structure, scope, style.window).any(random);
    };
  }

  /** A string, or an array of cells. The rows of a grid are one run after another. */
  private runSource(structure: Sized, cell: ScalarStructure, times: number): Source {
    const { random } = this.drawing;
    const { longest, next } = this.lengthsOf(structure, times);
    const paint = this.drawing.painterOf(cell, times, longest);
    const kind = cell.kind === 'char' ? 'string' : cell.kind;
    const earlier = this.runs.get(kind) ?? [];
    this.runs.set(kind, earlier);
    const size = sizeIn(structure);
    const isTied = size && (size.equals || size.min === size.max);
    const echoChance = isTied && times > 1 ? 0 : this.echoChance;
    return () => {
      let cells = paint(next());
      if (earlier.length > 0 && random.chance(echoChance)) {
        const echo = echoOf(earlier, cells, random);
        cells = isTied ? cells.map((own, at) => echo[at] ?? own) : echo.slice(0, 2 * longest + 2);
      }
      earlier.push(cells);
      return cells;
    };
  }

  private sequenceSource(structure: SequenceStructure, times: number): Source {
    const { item, graph } = structure;
    if (graph) return this.graphSource(structure, graph, times);
    if (isScalar(item) && item.kind !== 'string') return this.runSource(structure, item, times);
    const { drawing } = this;
    const { longest, next } = this.lengthsOf(structure, times);
    const source = this.sourceOf(item, times * longest);
    const start = intervalStartOf(structure);
    return (scope) => {
      const rows = listOf(next(), () => source(scope));
      const ends =
        start && drawing.formAmong<IntervalForm>(INTERVAL_FORMS)(rows.length, drawing.random);
      if (!ends) return rows;
      const domain = domainIn(start, scope);
      const intervals = ends.map((pair, index) => [
        ...pair.map((place) => domain.nth(place)),
        ...(rows[index] as Draft[]).slice(2),
      ]);
      return drawing.random.chance(0.5) ? drawing.random.shuffled(intervals) : intervals;
    };
  }

  private graphSource(structure: SequenceStructure, graph: Graph, times: number): Source {
    const { drawing } = this;
    const { size, item } = structure;
    const nodes = nodesAt(graph.nodes, drawing.dimensions);
    const edges = lengthAt(drawing.space, structure, drawing.dimensions);
    const isExact = size.equals !== undefined && size.equals.name === graph.nodes.equals?.name;
    const row = item as TupleStructure;
    const rest = { ...row, fields: row.fields.slice(2) };
    return (scope) => {
      const ends = drawEdges({ nodes, edges, graph, isExact }, drawing).slice(0, size.max);
      const weights = this.tupleSource(rest, Math.max(times, ends.length));
      return ends.map((pair) => [...pair, ...(weights(scope) as Draft[])]);
    };
  }

  private treeSource(structure: TreeStructure, times: number): Source {
    const { drawing } = this;
    const values = this.runSource(structure, structure.item, times);
    const form = drawing.formAmong<TreeForm>(TREE_FORMS);
    return (scope) => {
      const numbers = values(scope) as number[];
      return treeOf(numbers, form(numbers.length, drawing.random));
    };
  }

  private tupleSource({ fields }: TupleStructure, times: number): Source {
    const sources = fields.map(({ structure }) => this.sourceOf(structure, times));
    return (outer) => {
      const scope = new Scope({}, outer);
      return fields.map(({ name, structure }, index) => {
        const draft = sources[index](scope);
        if (isNumber(structure)) scope.set(name, draft as Numeric);
        return draft;
      });
    };
  }

  private choiceSource(choice: ChoiceStructure, times: number): Source {
    const { drawing } = this;
    const chosen = drawing.formAmong<CallForm>(CALL_FORMS)(choice, times, drawing.random);
    const sources = choice.options.map(({ tuple }, option) =>
      this.tupleSource(tuple, chosen.filter((each) => each === option).length),
    );
    let next = 0;
    return (scope) => {
      const option = chosen[next++];
      return [choice.options[option].word, ...(sources[option](scope) as Draft[])];
    };
  }

  /** What a case leaves behind shows in a later one that is smaller, or that is the same again. */
  private caseSource(parameters: TupleStructure): Source {
    const { space, dimensions, style, random } = this.drawing;
    const varies = style.isFree && random.chance(0.8);
    let last: Draft[] | undefined;
    return () => {
      if (last && style.isFree && random.chance(0.15)) return last;
      const own = varies
        ? chooseDimensions(space, ({ name, min }) => random.between(min, dimensions[name]))
        : dimensions;
      last = new Drafter(new Drawing(space, own, style, random)).parameters(parameters);
      return last;
    };
  }
}
