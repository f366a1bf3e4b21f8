// The constraints of an input spec, a sentence or a formula for each. Code stands between backticks.
import { isInterval, isUniform, shownName } from '@/app/_components/pictures/drawing/forms';
import { everyPartOf } from '@/judge/contract/input/parts';
import {
  type Arrangement,
  CALLS_FIELD,
  CASES_FIELD,
  type CharStructure,
  type ChoiceStructure,
  type Field,
  type Graph,
  isNumber,
  type NumberStructure,
  type SequenceStructure,
  type Size,
  type StringStructure,
  type Structure,
  type TreeStructure,
  type TupleStructure,
} from '@/judge/contract/input/structure';
import { structureOf } from '@/judge/contract/input/structure-of';
import type { InputRules } from '@/judge/contract/spec';
import type { Locale } from '@/lib/i18n/locale';
import type { Messages } from '@/lib/i18n/messages';
import { TRANSLATORS } from '@/lib/i18n/translate';
import { code, groupLetters, writeNumber, writeReference } from './notation';

type Words = Messages['bounds'];
type Unit = keyof Words['units'];
type Key =
  Exclude<keyof Words, 'units' | 'letters'> | `units.${Unit}` | `letters.${keyof Words['letters']}`;

/** Neighbours with the same ends share one formula, as in 1 ≤ m, n ≤ 30. */
interface Range {
  names: string[];
  low?: string;
  high?: string;
}

type Lines = Generator<string | Range>;

const INDEX_NAMES = ['i', 'j', 'k', 'p', 'q', 'r', 'x', 'y', 'z'];

function endsOf({ min, max, atLeast, atMost }: NumberStructure): Omit<Range, 'names'> {
  const write = (end: number | bigint) =>
    Math.abs(Number(end)) === Number.MAX_VALUE ? undefined : writeNumber(end);
  return {
    low: atLeast ? writeReference(atLeast) : write(min),
    high: atMost ? writeReference(atMost) : write(max),
  };
}

function unitOf({ kind, item, graph }: SequenceStructure): Unit {
  if (kind === 'list') return 'node';
  if (graph) return 'edge';
  if (item.kind === 'choice') return 'command';
  if (item.kind === 'string' || item.kind === 'list' || item.kind === 'tree') return item.kind;
  const isRow = item.kind === 'tuple' || (item.kind === 'array' && item.item.kind !== 'array');
  return isRow ? 'row' : 'element';
}

function formulasOf(lines: (string | Range)[]): string[] {
  const merged: typeof lines = [];
  for (const line of lines) {
    const last = merged.at(-1);
    const areRanges = typeof line === 'object' && typeof last === 'object';
    if (areRanges && line.low === last.low && line.high === last.high)
      last.names.push(...line.names);
    else merged.push(line);
  }
  return merged.map((line) => {
    if (typeof line === 'string') return line;
    const { low, high } = line;
    const names = [...new Set(line.names)].map(code).join(', ');
    return low === high ? `${names} = ${low}` : [low, names, high].filter(Boolean).join(' ≤ ');
  });
}

class Describer {
  private readonly indices: string[];

  constructor(
    input: TupleStructure,
    private readonly locale: Locale,
  ) {
    const names = everyPartOf(input).flatMap((part) =>
      part.kind === 'tuple'
        ? [...part.fields.map(({ name }) => name), ...Object.keys(part.sizes)]
        : [],
    );
    this.indices = INDEX_NAMES.filter((name) => !names.includes(name));
  }

  *parameters({ sizes, fields }: TupleStructure): Lines {
    for (const [name, range] of Object.entries(sizes))
      yield* this.number(name, { kind: 'int', ...range });
    for (const { name, structure } of fields) {
      if (name !== CASES_FIELD && name !== CALLS_FIELD) {
        yield* this.value(name, structure);
        continue;
      }
      const { size, item } = structure as SequenceStructure;
      if (item.kind === 'choice') {
        yield this.say('calls', { amount: this.amount(size, 'call') });
        yield* this.arguments(item, fields);
      } else {
        yield this.say('cases', { amount: this.amount(size, 'case') });
        yield* this.parameters(item as TupleStructure);
      }
    }
  }

  private say(key: Key, params: Record<string, string | number> = {}): string {
    return TRANSLATORS[this.locale](`bounds.${key}`, params);
  }

  private list(items: string[], type: 'conjunction' | 'disjunction'): string {
    // Korean lists read best with commas alone.
    const style = this.locale === 'ko' ? 'narrow' : 'long';
    return new Intl.ListFormat(this.locale, { type, style }).format(items);
  }

  private count({ equals, min, max }: Size): string {
    if (equals) return writeReference(equals);
    const [low, high] = [min, max].map(writeNumber);
    return min === max ? low : this.say('between', { low, high });
  }

  private amount(size: Size, unit: Unit): string {
    const isOne = !size.equals && size.min === 1 && size.max === 1;
    return this.say(`units.${unit}`, { number: this.count(size), count: isOne ? 1 : 2 });
  }

  private inside(name: string): string {
    return `${name}[${this.indices.at(name.split('[').length - 1) ?? '·'}]`;
  }

  private *value(name: string, structure: Structure): Lines {
    if (isNumber(structure)) yield* this.number(name, structure);
    else if (structure.kind === 'char' || structure.kind === 'string')
      yield* this.text(name, structure);
    else if (structure.kind === 'tree') yield* this.tree(name, structure);
    else if ('item' in structure) yield* this.sequence(name, structure);
  }

  private *number(name: string, structure: NumberStructure): Lines {
    const { kind, min, max, atLeast, atMost, powerOfTwo } = structure;
    const { low, high } = endsOf(structure);
    const hasTwoValues = kind === 'int' && !atLeast && !atMost && Number(max) - Number(min) === 1;
    if (hasTwoValues && low && high) {
      yield this.say('oneOf', { name: code(name), values: this.list([low, high], 'disjunction') });
    } else if (low ?? high) yield { names: [name], low, high };
    if (powerOfTwo) yield this.say('powerOfTwo', { name: code(name) });
  }

  private *size(name: string, size: Size, unit: Unit): Lines {
    yield this.say('size', { name: code(name), amount: this.amount(size, unit) });
    if (size.powerOfTwo && !size.equals) yield this.say('sizePowerOfTwo', { name: code(name) });
  }

  private *arrangement(name: string, structure: Structure & Arrangement, unit: Unit): Lines {
    const { order, distinct } = structure;
    if (order === 'ascending' && isInterval(structure)) {
      const ends = [0, 1].map((index) => code(`${name}[${index}]`));
      yield ends.join(distinct ? ' < ' : ' ≤ ');
      return;
    }
    const params = { name: code(name), unit, order: order ?? '' };
    if (order) yield this.say(distinct ? 'strictOrder' : 'order', params);
    else if (distinct) yield this.say('distinct', params);
  }

  private *text(name: string, structure: CharStructure | StringStructure): Lines {
    const { kind, alphabet } = structure;
    if (kind === 'string' && structure.size) yield* this.size(name, structure.size, 'character');
    const letters = groupLetters(alphabet ?? '').map((group) => {
      if ('name' in group) return this.say(`letters.${group.name}`, { kind });
      const [first, last] = [group.first, group.last].map((letter) =>
        code(letter < ' ' ? JSON.stringify(letter).slice(1, -1) : letter),
      );
      return first === last ? first : this.say('letters.run', { first, last, kind });
    });
    if (alphabet && kind === 'char')
      yield this.say('oneOf', { name: code(name), values: this.list(letters, 'disjunction') });
    if (kind === 'char') return;
    if (alphabet)
      yield this.say('alphabet', { name: code(name), letters: this.list(letters, 'conjunction') });
    yield* this.arrangement(name, structure, 'character');
  }

  private *nodeValues(name: string, item: NumberStructure): Lines {
    const { low = '', high = '' } = endsOf(item);
    yield this.say('nodeValues', { name: code(name), low, high });
    if (item.powerOfTwo) yield this.say('nodesPowerOfTwo', { name: code(name) });
  }

  private *tree(name: string, structure: TreeStructure): Lines {
    yield* this.size(name, structure.size, 'node');
    yield* this.nodeValues(name, structure.item);
    if (structure.isSearchTree) yield this.say('searchTree', { name: code(name) });
    else yield* this.arrangement(name, structure, 'node');
  }

  private *sequence(name: string, structure: SequenceStructure): Lines {
    const { kind, size, item, graph } = structure;
    const unit = unitOf(structure);
    const element = this.inside(name);
    const isGrid =
      unit === 'row' && item.kind === 'array' && isUniform(item.size) && isUniform(size);
    if (isGrid) {
      const [rows, columns] = [this.amount(size, 'row'), this.amount(item.size, 'column')];
      yield this.say('grid', { name: code(name), rows, columns });
    } else yield* this.size(name, size, unit);

    if (graph) yield* this.graph(graph);
    if (kind === 'list') yield* this.nodeValues(name, item as NumberStructure);
    else if (item.kind === 'tuple') yield* this.row(element, item, graph ? 2 : 0);
    else if (item.kind === 'choice') yield* this.commands(item);
    else if (isGrid) {
      yield* this.value(this.inside(element), item.item);
      yield* this.arrangement(element, item, unitOf(item));
    } else yield* this.value(element, item);
    yield* this.arrangement(name, structure, unit);
  }

  /** The bounds of the first `skipped` columns have been given. */
  private *row(name: string, row: TupleStructure, skipped: number): Lines {
    const names = row.fields.map((field, column) => shownName(field.name) || `${name}[${column}]`);
    if (shownName(row.fields[0].name))
      yield this.say('columns', { name: code(name), columns: names.map(code).join(', ') });
    for (const [column, { structure }] of row.fields.entries())
      if (column >= skipped) yield* this.value(names[column], structure);
    yield* this.arrangement(name, row, 'element');
  }

  private *graph({ nodes, from, directed, simple, connected, acyclic }: Graph): Lines {
    const { equals, min } = nodes;
    const last = equals
      ? writeReference({ ...equals, offset: equals.offset + from - 1 })
      : writeNumber(min + from - 1);
    const isTree = connected && acyclic && !directed;
    const kind = isTree ? 'tree' : directed ? 'directed' : 'undirected';
    yield this.say('graph', { kind, first: writeNumber(from), last });
    if (isTree) return;
    if (simple) yield this.say('simple');
    if (acyclic) yield this.say('acyclic');
    if (connected) yield this.say('connected', { kind });
  }

  private *commands(choice: ChoiceStructure): Lines {
    const forms = choice.options.map(({ word, tuple }) =>
      code([word, ...tuple.fields.map(({ name }) => name)].join(' ').replaceAll('`', 'ˋ')),
    );
    yield this.say('commands', { commands: this.list(forms, 'disjunction') });
    yield* this.arguments(choice, []);
  }

  /** A bound names its method only where the same name has other bounds elsewhere. */
  private *arguments({ options }: ChoiceStructure, outer: Field[]): Lines {
    const wordingOf = ({ name, structure }: Field) => formulasOf([...this.value(name, structure)]);
    const all = options.flatMap(({ word, tuple }) =>
      tuple.fields.map((field) => ({ word, field })),
    );
    const said = new Set<string>();
    for (const { word, field } of all) {
      const namesakes = [...outer, ...all.map((each) => each.field)].filter(
        ({ name }) => name === field.name,
      );
      if (new Set(namesakes.map((each) => wordingOf(each).join())).size > 1) {
        for (const bound of wordingOf(field)) yield this.say('within', { name: code(word), bound });
      } else if (!said.has(field.name)) yield* this.value(field.name, field.structure);
      said.add(field.name);
    }
  }
}

export function describeBounds(rules: InputRules, locale: Locale): string[] {
  const input = structureOf(rules);
  return formulasOf([...new Describer(input, locale).parameters(input)]);
}
