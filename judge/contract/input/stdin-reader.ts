import { excerpt } from '../excerpt';
import { parseLiteral } from '../literal-reader';
import { InvalidText } from '../note';
import type { Literal, Value } from '../value';
import type { Scope } from './scope';
import {
  type Field,
  groupByLine,
  type SequenceStructure,
  type Structure,
  type TupleStructure,
} from './structure';
import { type LineOf, Validator } from './validator';

/** Empty rows take no text, so the size of an input does not bound them. */
const MAX_EMPTY_ROWS = 1_000_000;

interface Line {
  number: number;
  /** Without the white space at its ends. */
  text: string;
}

/** A part of the input that is read, and not yet checked. */
interface Part {
  literal: Literal;
  lineOf: LineOf;
}

function wordsOf({ text }: Line): string[] {
  return text.split(/\s+/);
}

/** The lines that hold anything, handed out one at a time. */
class Lines {
  private readonly lines: Line[];
  private next = 0;

  constructor(text: string) {
    this.lines = text
      .replace(/[\u200b-\u200d\u2060]/g, '')
      .split('\n')
      .map((line, index) => ({ number: index + 1, text: line.trim() }))
      .filter((line) => line.text !== '');
  }

  peek(): Line | undefined {
    return this.lines.at(this.next);
  }

  /** `name` is what the line should hold. */
  take(name: string): Line {
    const line = this.lines.at(this.next++);
    if (!line) throw new InvalidText({ key: 'input.missing', params: { name } });
    return line;
  }
}

function toLiteral(word: string, structure: Structure | undefined): Literal {
  if (!structure || structure.kind === 'string' || structure.kind === 'char') return word;
  if (structure.kind === 'bool' && (word === '0' || word === '1')) return word === '1';
  const literal = parseLiteral(word);
  return literal === undefined || Array.isArray(literal) ? { foreign: excerpt(word, 20) } : literal;
}

function toLiterals(words: string[], tuple: TupleStructure | undefined): Literal[] {
  return words.map((word, index) => toLiteral(word, tuple?.fields.at(index)?.structure));
}

function refuseSurplus(line: Line | undefined, expectedWords: number): void {
  const found = line && wordsOf(line).at(expectedWords);
  if (found === undefined) return;
  const params = { found: excerpt(found, 20) };
  throw new InvalidText({ key: 'input.surplus', params, line: line?.number });
}

function literalOfLine(line: Line, structure: Structure): Literal {
  const words = wordsOf(line);
  switch (structure.kind) {
    case 'tuple':
      return toLiterals(words, structure);
    case 'choice': {
      const [word, ...rest] = words;
      return [
        word,
        ...toLiterals(rest, structure.options.find((each) => each.word === word)?.tuple),
      ];
    }
    case 'array': {
      const stated = structure.ending.by === 'stated' ? words.shift() : `${words.length}`;
      if (stated !== `${words.length}`) {
        const params = { stated: excerpt(stated ?? '', 20), actual: words.length };
        throw new InvalidText({ key: 'input.statedLength', params, line: line.number });
      }
      return words.map((word) => toLiteral(word, structure.item));
    }
    default:
      if (structure.kind === 'string' && structure.spacing === 'line') return line.text;
      refuseSurplus(line, 1);
      return toLiteral(words[0], structure);
  }
}

/** An array with nothing in it is written as blank lines, which are not read. */
function isBlank(structure: Structure, scope: Scope): boolean {
  if (structure.kind !== 'array' || structure.ending.by !== 'size') return false;
  return Number(scope.lengthOf(structure.size)) <= 0 || isBlank(structure.item, scope);
}

function countStatedOn(line: Line, name: string): number {
  const count = Number(literalOfLine(line, { kind: 'int', min: 0, max: Infinity }));
  if (Number.isInteger(count)) return count;
  const params = { place: name, expected: 'int', found: excerpt(line.text, 20) };
  throw new InvalidText({ key: 'input.type', params, line: line.number });
}

class StdinReader {
  private emptyRowsLeft = MAX_EMPTY_ROWS;

  constructor(private readonly lines: Lines) {}

  /** Each field is checked before the next is read, so no size that is out of range is acted on. */
  readParameters(tuple: TupleStructure): Value[] {
    const validator = new Validator(tuple);
    const values = groupByLine(tuple.fields).flatMap((group) => {
      const parts =
        group.length === 1 ? [this.read(group[0], validator.scope)] : this.readScalars(group);
      return parts.map(({ literal, lineOf }, at) => validator.check(group[at], literal, lineOf));
    });
    validator.finish();
    return values;
  }

  private readScalars(group: Field[]): Part[] {
    const line = this.lines.take(group[0].name);
    const words = wordsOf(line);
    refuseSurplus(line, group.length);
    return group.map(({ name, structure }, index) => {
      if (index >= words.length)
        throw new InvalidText({ key: 'input.missing', params: { name }, line: line.number });
      return { literal: toLiteral(words[index], structure), lineOf: () => line.number };
    });
  }

  private read({ name, structure }: Field, scope: Scope): Part {
    const first = this.lines.peek()?.number;
    if (structure.kind === 'tuple' && structure.role === 'parameters')
      return { literal: this.readParameters(structure), lineOf: () => first };
    const isEmpty =
      structure.kind === 'array' &&
      (isBlank(structure, scope) || (structure.ending.by === 'end' && first === undefined));
    if (structure.kind === 'array' && (!structure.isOneLine || isEmpty))
      return this.readItems(name.replace(/[()]/g, ''), structure, scope);
    return { literal: literalOfLine(this.lines.take(name), structure), lineOf: () => first };
  }

  private allowEmptyRows(place: string, actual: number, min: number): void {
    const params = { place, actual, min, max: this.emptyRowsLeft };
    if (actual > params.max) throw new InvalidText({ key: 'input.sizeRange', params });
    this.emptyRowsLeft -= Math.max(actual, 0);
  }

  private readItems(name: string, sequence: SequenceStructure, scope: Scope): Part {
    const { size, item, ending } = sequence;
    const first = this.lines.peek()?.number;
    const parts: Part[] = [];
    const readItem = () => parts.push(this.read({ name, structure: item }, scope));
    if (ending.by === 'sentinel') {
      const isItem = (line?: Line) => line && wordsOf(line).join(' ') !== ending.line;
      while (isItem(this.lines.peek())) readItem();
      this.lines.take(`“${ending.line}”`);
    } else if (ending.by === 'end') {
      while (this.lines.peek()) readItem();
    } else if (ending.by === 'stated') {
      const actual = countStatedOn(this.lines.take(name), name);
      const { min, max } = size;
      const params = { place: name, actual, min, max };
      if (actual < min || actual > max)
        throw new InvalidText({ key: 'input.sizeRange', params, line: first });
      while (parts.length < actual) readItem();
    } else {
      const count = scope.lengthOf(size) ?? 0;
      if (isBlank(item, scope)) this.allowEmptyRows(name, count, size.min);
      // With some of the rows there, the validator says how many are wanted.
      const hasMore = () => parts.length === 0 || this.lines.peek() || isBlank(item, scope);
      while (parts.length < count && hasMore()) readItem();
    }
    return {
      literal: parts.map(({ literal }) => literal),
      lineOf: ([index, ...rest]) => parts[index]?.lineOf(rest) ?? first,
    };
  }
}

export function parseStdin(text: string, input: TupleStructure): Value[] {
  const lines = new Lines(text);
  const values = new StdinReader(lines).readParameters(input);
  refuseSurplus(lines.peek(), 0);
  return values;
}
