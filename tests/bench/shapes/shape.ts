// What the benchmark knows of a problem, and the words in which the problems are written.
import { createHash } from 'node:crypto';
import type { z } from 'zod';
import type { rulesShape } from '@/judge/contract/spec';
import type { Code } from './code';

type Rules = z.input<typeof rulesShape>;

export interface WrongSolution {
  mistake: string;
  code: Code;
  /** Proves that it is wrong. The site is never given this as a test. */
  failsOn: string;
}

export interface Shape extends Pick<Rules, 'call' | 'input'> {
  statement: string;
  comparison?: Rules['comparison'];
  programs: { reference: Code; validator?: Code; sampler?: Code; checker?: Code };
  /** The first is the sample. */
  writtenTests: string[];
  /** `scale` is the share of the largest size, on a logarithmic scale. */
  randomTest(dice: Dice, scale: number): string;
  /** Whether the statement allows an input. It owes nothing to the spec. */
  isValid(input: string): boolean;
  /** A right solution that the problem does not list, and that trusts the statement. */
  outsider: Code;
  wrong: WrongSolution[];
}

/** The same seed gives the same throws. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  int(min: number, max: number): number {
    const digest = createHash('sha256').update(`${this.seed} ${this.throws++}`).digest();
    return min + (digest.readUIntLE(0, 6) % (max - min + 1));
  }

  ints(count: number, min: number, max: number): number[] {
    return times(count, () => this.int(min, max));
  }

  /** In ascending order. */
  twoOf(min: number, max: number): number[] {
    return this.ints(2, min, max).sort((first, second) => first - second);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.int(0, items.length - 1)];
  }

  word(length: number, alphabet = LOWER_CASE): string {
    return times(length, () => this.pick(alphabet)).join('');
  }

  shuffled<Item>(items: Item[]): Item[] {
    return items
      .map((item) => ({ item, rank: this.int(0, 2 ** 40) }))
      .sort((first, second) => first.rank - second.rank)
      .map(({ item }) => item);
  }
}

export const LOWER_CASE = 'abcdefghijklmnopqrstuvwxyz';
export const UPPER_CASE = LOWER_CASE.toUpperCase();
export const INT = { min: -(2 ** 31), max: 2 ** 31 - 1 };

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function sizeAt(scale: number, largest: number): number {
  return Math.ceil(largest ** scale);
}

export function asArguments(...values: unknown[]): string {
  return values.map((value) => JSON.stringify(value)).join('\n');
}

export function argumentsOf(input: string) {
  return input
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Each call is a method's name and then its arguments. The first is the constructor's. */
export function asCalls(...calls: [string, ...unknown[]][]): string {
  return asArguments(
    calls.map(([name]) => name),
    calls.map(([, ...values]) => values),
  );
}

export function callsOf(input: string) {
  const [names, values] = argumentsOf(input);
  return names.map((name, index) => [name, ...values[index]]);
}

export function asLines(rows: unknown[][]): string {
  return rows.map((row) => `${row.join(' ')}\n`).join('');
}

export function wordsOf(input: string): string[][] {
  return input
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' '));
}

export function numbersOf(input: string): number[][] {
  return wordsOf(input).map((words) => words.map(Number));
}

export function within(min: number, max: number, values: number | number[]): boolean {
  return [values].flat().every((value) => Number.isInteger(value) && min <= value && value <= max);
}

export function isTable(rows: unknown[][], height: number, width: number): boolean {
  return rows.length === height && rows.every((row) => row.length === width);
}

export function areDistinct(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}
