import type { SizeRange } from '@/judge/contract/spec';
import { fit, spaceOf } from '@/judge/counterexample/space';
import type { Machinery } from '../problems/programs';

const SUGGESTED_SIZE = 16;
const MOST_SIZES = 8;

export interface GenerationOptions {
  /** In the order that a request gives them. */
  sizes: (SizeRange & { name: string; suggested: number })[];
  hasGenerator: boolean;
}

/** What an admin can ask to have generated. */
export function generationOptionsOf({ rules, programs }: Machinery): GenerationOptions {
  const sizes = spaceOf(rules).axes.map(({ name, isFree, ...range }) => {
    const [parameter, level] = name.split('.');
    return {
      ...range,
      name: isFree ? `${parameter}${'[]'.repeat(Number(level))}.length` : name,
      suggested: fit(range, SUGGESTED_SIZE),
    };
  });
  return { sizes: sizes.slice(0, MOST_SIZES), hasGenerator: programs.generator !== undefined };
}
