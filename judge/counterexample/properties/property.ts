// A property is something that every test has and the spec does not state. A hypothesis is a property
// that no test has refuted yet, and it becomes one once the tests are too many for that to be chance.
import type { PropertyKind } from '../../contract/search';
import type { Rules } from '../../contract/spec';
import type { Value } from '../../contract/value';
import type { Group } from './places';

/** It gives no test away: its numbers are rounded, and so are alphabets that few tests show. */
export interface Statement {
  /** Stays the same from version to version. Of several with one id, the first that holds is taken. */
  id: string;
  kind: PropertyKind;
  params: Record<string, string>;
}

export interface Property extends Statement {
  holdsOfInput?: (values: Value[]) => boolean;
  holdsOfAnswer?: (answer: string) => boolean;
  /** Writes it into a spec. Missing, or false, if no key can say it. */
  declare?: (rules: Rules) => boolean;
}

/** Evidence in bits: a test that would have the property by chance once in 2^n times gives n. Null refutes. */
export type Weight = number | null;

export interface Hypothesis<Observed> {
  weigh(observed: Observed): Weight;
  /** Asked only once the evidence is enough. */
  conclude(): Property | null;
}

/** Tests are written by habit more than by chance, so no one of them counts for more than these. */
export const BITS = {
  /** Once in 256 times. */
  needed: 8,
  /** An order in a long array. Two such tests are enough. */
  pattern: 4,
  /** Staying within bounds where the spec has none: three tests. */
  unbounded: 3,
  /** One value fitting another: four tests. */
  relation: 2,
  /** Leaving out something that the spec allows, such as repeats or negative numbers: six tests. */
  omission: 1.5,
};

export function statementOf(
  kind: PropertyKind,
  params: Statement['params'],
  about: string[] = Object.values(params),
): Statement {
  return { id: [kind, ...about].join(' '), kind, params };
}

/** Null if any is. */
export function sumOf<Item>(items: Item[], weigh: (item: Item) => Weight): Weight {
  let sum = 0;
  for (const item of items) {
    const weight = weigh(item);
    if (weight === null) return null;
    sum += weight;
  }
  return sum;
}

interface Claim extends Statement, Pick<Property, 'declare'> {
  /** What one test counts for at most. */
  most: number;
  weigh: (tuple: Value[]) => Weight;
}

/** The hypothesis that something fixed is true wherever an input has this group of parameters. */
export function claim(
  { tuplesIn }: Group,
  { most, weigh, ...property }: Claim,
): Hypothesis<Value[]> {
  const weighAll = (values: Value[]) => sumOf(tuplesIn(values), weigh);
  return {
    weigh(values) {
      const weight = weighAll(values);
      return weight && Math.min(weight, most);
    },
    conclude: () => ({ ...property, holdsOfInput: (values) => weighAll(values) !== null }),
  };
}

export function admitsInput(properties: Property[], values: Value[]): boolean {
  return properties.every(({ holdsOfInput }) => holdsOfInput?.(values) ?? true);
}

export function admitsAnswer(properties: Property[], answer: string): boolean {
  return properties.every(({ holdsOfAnswer }) => holdsOfAnswer?.(answer) ?? true);
}
