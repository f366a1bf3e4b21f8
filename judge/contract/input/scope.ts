import { plus, type Reference } from '../reference';
import type { SizeRange } from '../spec';
import type { NumberStructure, Size } from './structure';

/** The numbers that one input has fixed so far, by name. Each tuple has a scope inside its parent's. */
export class Scope {
  private readonly numbers = new Map<string, number | bigint>();

  constructor(
    private readonly sizes: Record<string, SizeRange> = {},
    private readonly parent?: Scope,
  ) {}

  set(name: string, number: number | bigint): void {
    this.numbers.set(name, number);
  }

  /** A shared size is fixed by the first array that has it, however deep that lies. */
  fixSize(name: string, size: number): void {
    if (Object.hasOwn(this.sizes, name)) this.set(name, size);
    else this.parent?.fixSize(name, size);
  }

  valueOf(reference: Reference): number | bigint | undefined {
    const number = this.numbers.get(reference.name);
    return number === undefined ? this.parent?.valueOf(reference) : plus(number, reference.offset);
  }

  /** Undefined if the length is still free. */
  lengthOf({ equals, min, max }: Size): number | undefined {
    const length = equals && this.valueOf(equals);
    if (length !== undefined) return Number(length);
    return min === max && !equals ? min : undefined;
  }

  lowestOf({ min, atLeast }: NumberStructure): number | bigint {
    const followed = atLeast && this.valueOf(atLeast);
    return followed !== undefined && followed > min ? followed : min;
  }

  highestOf({ max, atMost }: NumberStructure): number | bigint {
    const followed = atMost && this.valueOf(atMost);
    return followed !== undefined && followed < max ? followed : max;
  }
}
