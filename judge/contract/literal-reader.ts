import { excerpt } from './excerpt';
import { InvalidText } from './note';
import type { Literal } from './value';

const MAX_DEPTH = 32;
const SPACE = /[\s\u200b-\u200d\u2060]*/y;
const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?/y;
const WORD = /-?[A-Za-z_]\w*/y;
const FOREIGN = /<[\w .]{1,40}>/y;
const HEX_ESCAPE = /u[\da-fA-F]{4}/y;
const CLOSING_QUOTES: Partial<Record<string, string>> = {
  '"': '"',
  "'": "'",
  '“': '”',
  '‘': '’',
};
const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };
const BOOLEANS = new Map([
  ['true', true],
  ['True', true],
  ['false', false],
  ['False', false],
]);
const FOREIGN_WORDS = new Set(['undefined', 'None', 'NaN', 'Infinity', '-Infinity']);

function toNumber(digits: string): Literal {
  const number = Number(digits);
  if (!Number.isFinite(number)) return { foreign: 'Infinity' };
  if (Number.isSafeInteger(number) || !/^[-+]?\d+$/.test(digits)) return number;
  return BigInt(digits);
}

/**
 * Reads JSON values as people and harnesses write them, and never evaluates anything.
 * Unlike `JSON.parse` it keeps 64-bit integers exact, allows trailing commas and other quotes,
 * and reads `<name>` as a value of a foreign type.
 */
export class LiteralReader {
  private position = 0;

  constructor(private readonly text: string) {}

  /** The line on which the next token starts, or else the last line with text. */
  get line(): number {
    const before = this.atEnd() ? this.text.trimEnd() : this.text.slice(0, this.position);
    return before.split('\n').length;
  }

  atEnd(): boolean {
    this.skipSpace();
    return this.position >= this.text.length;
  }

  /** Consumes the next token if the sticky pattern matches it. */
  take(pattern: RegExp): RegExpExecArray | null {
    this.skipSpace();
    return this.match(pattern);
  }

  read(depth = 0): Literal {
    this.skipSpace();
    const first = this.text[this.position];
    if (first === '[' && depth < MAX_DEPTH) return this.readArray(depth);
    const number = this.match(NUMBER);
    if (number) return toNumber(number[0]);
    const closingQuote = CLOSING_QUOTES[first];
    if (closingQuote) return this.readString(closingQuote);
    const foreign = this.match(FOREIGN);
    if (foreign) return { foreign: foreign[0].slice(1, -1) };
    return this.readWord();
  }

  /** Fails on whatever comes next. */
  fail(): never {
    if (this.atEnd()) throw new InvalidText({ key: 'input.unfinished', line: this.line });
    const found = excerpt(this.text.slice(this.position, this.position + 40).split('\n')[0], 20);
    throw new InvalidText({ key: 'input.unexpected', params: { found }, line: this.line });
  }

  private skipSpace(): void {
    const code = this.text.charCodeAt(this.position);
    if (code <= 32 || code > 126) this.match(SPACE);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match;
  }

  private takeCharacter(character: string): boolean {
    this.skipSpace();
    if (this.text[this.position] !== character) return false;
    this.position++;
    return true;
  }

  private readArray(depth: number): Literal[] {
    this.position++;
    const items: Literal[] = [];
    while (!this.takeCharacter(']')) {
      items.push(this.read(depth + 1));
      if (!this.takeCharacter(',') && this.text[this.position] !== ']') this.fail();
    }
    return items;
  }

  private readString(closingQuote: string): string {
    const opening = this.position++;
    let value = '';
    let start = this.position;
    for (;;) {
      const character = this.text[this.position];
      if (character === undefined || character === '\n') {
        this.position = opening;
        throw new InvalidText({ key: 'input.unfinished', line: this.line });
      }
      this.position++;
      if (character === closingQuote) return value + this.text.slice(start, this.position - 1);
      if (character === '\\') {
        value += this.text.slice(start, this.position - 1) + this.readEscape();
        start = this.position;
      }
    }
  }

  private readEscape(): string {
    const hex = this.match(HEX_ESCAPE);
    if (hex) return String.fromCharCode(parseInt(hex[0].slice(1), 16));
    const character = this.text[this.position] ?? '';
    if (!ESCAPES[character] && !/["'\\/]/.test(character)) this.fail();
    this.position++;
    return ESCAPES[character] ?? character;
  }

  private readWord(): Literal {
    const start = this.position;
    const word = this.match(WORD)?.[0] ?? '';
    if (word === 'null') return null;
    if (FOREIGN_WORDS.has(word)) return { foreign: word };
    const boolean = BOOLEANS.get(word);
    if (boolean !== undefined) return boolean;
    this.position = start;
    return this.fail();
  }
}

/** The one value that a text holds, or undefined if it holds anything else. */
export function parseLiteral(text: string): Literal | undefined {
  try {
    const reader = new LiteralReader(text);
    const literal = reader.read();
    return reader.atEnd() ? literal : undefined;
  } catch (error) {
    if (error instanceof InvalidText) return undefined;
    throw error;
  }
}
