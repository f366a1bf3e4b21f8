// New words for the cells of a text.
import type { Random } from '../random';
import type { Chooser } from './chooser';
import type { NumberColumn, Range, WordColumn } from './columns';
import { ascending, fromUnits, placesOf, toUnits, unitsInOne } from './decimal';
import { type Cell, groupBy, type Sheet, upTo } from './sheet';
import type { Study } from './study';

/** How large numbers are. `seen` is as in the samples, and `extreme` at the ends of what is allowed. */
export type Scale = 'tiny' | 'small' | 'medium' | 'seen' | 'wide' | 'extreme';

const SPANS = { tiny: 2n, small: 9n, medium: 60n };
const ARRANGEMENTS = [
  'any',
  'any',
  'any',
  'any',
  'sorted',
  'rising',
  'falling',
  'distinct',
] as const;
const WORD_STYLES = ['seen', 'earlier', 'random', 'random', 'edited', 'periodic', 'kept'] as const;
const LONGEST_WORD = 12;
const MAX_LINKED_NODES = 40;

function clamp(number: bigint, { min, max }: Range): bigint {
  return number < min ? min : number > max ? max : number;
}

/** Fills one text. It remembers what it has written, since later numbers may be bounded by that. */
export class Filler {
  readonly written = new Map<Cell, string>();
  /** By column. */
  private readonly latest = new Map<string, string>();
  private readonly earlierWords: string[] = [];

  constructor(
    private readonly sheet: Sheet,
    private readonly study: Study,
    private readonly scale: Scale,
    private readonly random: Random,
    private readonly chooser: Chooser,
  ) {}

  /** Every column that is wanted, a block of like lines at a time. */
  fill(isWanted: (column: string) => boolean): void {
    const { shapes, cells } = this.sheet;
    let block = 0;
    const blockOf = shapes.map((shape, line) => (shape === shapes[line - 1] ? block : ++block));
    for (const inBlock of groupBy(cells, ({ line }) => `${blockOf[line]}`).values()) {
      // Each line of a matrix is a list of its own.
      const listOf = ({ column, line }: Cell) => (column.endsWith('*') ? `${line}` : column);
      const lists = [...groupBy(inBlock, listOf).values()];
      for (const list of lists) this.fillList(list, isWanted(list[0].column));
      const [first, second] = lists.filter(([cell]) => this.isNumberInRow(cell));
      if (second && [first, second].every(([{ column }]) => isWanted(column)))
        this.pair(first, second);
    }
  }

  /** A small change to one word. */
  nudge(cell: Cell): void {
    const { random } = this;
    const column = this.study.columns.get(cell.column);
    if (!column) return;
    if ('words' in column) {
      const word = random.chance(0.3) ? random.pick(column.words) : this.edited(cell, column);
      this.written.set(cell, word);
      return;
    }
    if (placesOf(cell.word) === null) return;
    const { places, allowed } = column;
    const own = toUnits(cell.word, places);
    const other = random.pick(this.sheet.cells.filter(({ word }) => placesOf(word) !== null));
    const step = BigInt(random.pick([-2, -1, -1, 1, 1, 2]));
    const options = {
      step: own + step * (random.chance(0.5) ? unitsInOne(places) : 1n),
      half: own / 2n,
      double: own * 2n,
      negate: -own,
      least: allowed.min,
      copy: toUnits(other.word, places),
      draw: this.draw(this.rangeOf(cell.column, column)),
    };
    const ways = ['step', 'step', 'half', 'double', 'negate', 'least', 'copy', 'draw'] as const;
    const way = this.chooser.choose(`nudge ${cell.column}`, ways);
    this.written.set(cell, fromUnits(options[way], places));
  }

  private isNumberInRow({ column, line, index }: Cell): boolean {
    const { isRow = false, width } = this.sheet.shapes[line];
    return isRow && index < width && 'places' in (this.study.columns.get(column) ?? {});
  }

  private fillList(cells: Cell[], isWanted: boolean): void {
    const [{ column: name }] = cells;
    const column = this.study.columns.get(name);
    let words = cells.map(({ word }) => word);
    if (column && isWanted)
      words = 'words' in column ? this.wordsFor(cells, column) : this.numbersFor(cells, column);
    cells.forEach((cell, index) => this.written.set(cell, words[index]));
    this.latest.set(name, words[words.length - 1]);
    if (column && 'words' in column) this.earlierWords.push(...words);
  }

  private draw({ min, max }: Range): bigint {
    const bits = () => BigInt(this.random.below(2 ** 32));
    return min + ((((bits() << 32n) | bits()) * (max - min + 1n)) >> 64n);
  }

  private stepsOf(column: string): Range | undefined {
    const pointer = this.study.pointers.get(column);
    const count = pointer && this.latest.get(pointer.target);
    if (!pointer || count === undefined || placesOf(count) !== 0) return undefined;
    const min = BigInt(pointer.first);
    return BigInt(count) > 0n ? { min, max: min + BigInt(count) - 1n } : undefined;
  }

  private rangeOf(name: string, column: NumberColumn): Range {
    const { random, chooser } = this;
    const { places, seen, allowed } = column;
    const steps = this.stepsOf(name);
    if (steps && chooser.choose(`point ${name}`, ['yes', 'yes', 'yes', 'no']) === 'yes')
      return allowed.min < steps.min && random.chance(0.5) ? { ...steps, min: 0n } : steps;
    const own = chooser.choose(`scale ${name}`, ['usual', 'usual', 'usual', 'tiny', 'seen']);
    const scale = own === 'usual' ? this.scale : own;
    if (scale === 'seen') return seen;
    if (scale === 'extreme')
      return {
        ...allowed,
        min: random.chance(0.5) ? allowed.min : clamp(allowed.max - 3n, allowed),
      };
    const span =
      scale === 'wide'
        ? 2n ** BigInt(random.between(6, Math.max(6, allowed.max.toString(2).length)))
        : SPANS[scale] * unitsInOne(places);
    // What was allowed in one example may hang on its other numbers.
    const floor = chooser.choose(`floor ${name}`, ['allowed', 'allowed', 'allowed', 0, 1]);
    const bounds = floor === 'allowed' ? allowed : { ...allowed, min: BigInt(floor) };
    const centre = clamp(0n, bounds);
    const min = random.chance(0.5) ? centre : clamp(centre - span, bounds);
    return { min, max: clamp(centre + span, { min, max: bounds.max }) };
  }

  private numbersFor(cells: Cell[], column: NumberColumn): string[] {
    const [{ column: name }] = cells;
    const { length } = cells;
    if (this.chooser.choose(`keep ${name}`, upTo(12)) === 0) return cells.map(({ word }) => word);
    const { min, max } = this.rangeOf(name, column);
    const arrangement = length > 1 ? this.chooser.choose(`order ${name}`, ARRANGEMENTS) : 'any';
    let numbers = cells.map(() => this.draw({ min, max }));
    if (arrangement === 'sorted') numbers.sort(ascending);
    else if (arrangement !== 'any') {
      const room = { min, max: clamp(max - BigInt(length - 1), { min, max }) };
      const sorted = cells.map(() => this.draw(room)).sort(ascending);
      numbers = sorted.map((number, index) => number + BigInt(index));
      if (arrangement === 'falling') numbers.reverse();
      if (arrangement === 'distinct') numbers = this.random.shuffled(numbers);
    }
    return numbers.map((number) => fromUnits(number, column.places));
  }

  /** The first two numbers of each row may be the ends of an interval, or of an edge. */
  private pair(firsts: Cell[], seconds: Cell[]): void {
    const { random, written } = this;
    const [one, other] = [firsts, seconds].map(([{ column }]) => this.study.pointers.get(column));
    const nodes = one?.target === other?.target ? this.stepsOf(firsts[0].column) : undefined;
    const kinds = ['none', 'none', 'ordered', 'simple', 'forward', 'tree', 'rooted'] as const;
    const kind = this.chooser.choose(`pair ${firsts[0].column}`, kinds.slice(0, nodes ? 7 : 3));
    if (kind === 'none') return;
    let pairs = firsts.map((cell, row) =>
      [cell, seconds[row]]
        .map((each) => `${written.get(each)}`)
        .sort((a, b) => Number(a) - Number(b)),
    );
    if (nodes && kind !== 'ordered') {
      const count = Math.min(Number(nodes.max - nodes.min) + 1, MAX_LINKED_NODES);
      const inOrder = upTo(count).map((node) => `${nodes.min + BigInt(node)}`);
      const names = kind === 'forward' || kind === 'rooted' ? inOrder : random.shuffled(inOrder);
      const parents = upTo(count).map((node) =>
        kind === 'tree' || kind === 'rooted' ? random.below(node) : -1,
      );
      const all = upTo(count).flatMap((to) => upTo(to).map((from) => [from, to]));
      const isInTree = ([from, to]: number[]) => parents[to] === from;
      const edges = [
        ...all.filter(isInTree),
        ...random.shuffled(all.filter((edge) => !isInTree(edge))),
      ];
      if (edges.length === 0) return;
      pairs = pairs.map((_, row) => edges[row % edges.length].map((node) => names[node]));
    }
    pairs.forEach(([first, second], row) =>
      written.set(firsts[row], first).set(seconds[row], second),
    );
  }

  /** One letter is replaced, or, where the length is free, some are dropped, repeated or added. */
  private edited({ word, line }: Cell, { letters }: WordColumn): string {
    const { random } = this;
    const at = random.below(word.length);
    const letter = random.pick(letters) ?? '';
    const piece = word.slice(at, at + random.between(1, 4));
    const [before, after] = [word.slice(0, at), word.slice(at + piece.length)];
    const replaced = before + letter + word.slice(at + 1);
    if (this.sheet.shapes[line].letters) return replaced;
    const swapped = before + Array.from(piece).reverse().join('') + after;
    const others = [
      before + after,
      before + piece + piece + after,
      before + letter + piece + after,
    ];
    return random.pick([replaced, swapped, ...others]) || replaced;
  }

  private wordsFor(cells: Cell[], column: WordColumn): string[] {
    const { random, chooser, earlierWords } = this;
    const [{ column: name, line }] = cells;
    const style = chooser.choose(`words ${name}`, WORD_STYLES);
    // Few letters make the coincidences that break code.
    const few = upTo(random.between(2, 4)).map(() => random.pick(column.letters));
    const letters = random.chance(0.5) ? few : column.letters;
    const drawn = (length: number) =>
      upTo(length)
        .map(() => random.pick(letters))
        .join('');
    const lengthFor = ({ word }: Cell) =>
      this.sheet.shapes[line].letters ||
      chooser.choose(`length ${name}`, ['same', 'any']) === 'same'
        ? word.length
        : random.between(1, LONGEST_WORD);
    return cells.map((cell) => {
      switch (style) {
        case 'kept':
          return cell.word;
        case 'seen':
          return random.pick(column.words);
        case 'earlier':
          return random.pick(earlierWords.length > 0 ? earlierWords : column.words);
        case 'edited':
          return this.edited(cell, column);
        case 'random':
          return drawn(lengthFor(cell));
        case 'periodic': {
          const word = ''.padEnd(lengthFor(cell), drawn(random.between(1, 4)));
          return random.chance(0.5) ? word : this.edited({ ...cell, word }, column);
        }
      }
    });
  }
}
