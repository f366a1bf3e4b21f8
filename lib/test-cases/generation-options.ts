import { fitSize } from '@/judge/contract/input/span';
import { type Shape, SHAPES } from '@/judge/contract/shapes';
import type { SizeRange } from '@/judge/contract/spec';
import { shapesFor } from '@/judge/counterexample/generators/suited-shapes';
import { spaceOf } from '@/judge/counterexample/space';
import type { Machinery } from '../problems/programs';

const SUGGESTED_SIZE = 16;
const MOST_SIZES = 8;

export interface GenerationOptions {
  /** In the order that a request gives them. */
  sizes: (SizeRange & { name: string; suggested: number })[];
  /** Those that make a difference to this input. */
  shapes: Shape[];
  hasGenerator: boolean;
}

/** What an admin can ask to have generated. */
export function generationOptionsOf({ rules, programs }: Machinery): GenerationOptions {
  const { axes, input } = spaceOf(rules);
  const sizes = axes
    .slice(0, MOST_SIZES)
    .map((axis) => ({ ...axis, name: axis.label, suggested: fitSize(axis, SUGGESTED_SIZE) }));
  const shapes = SHAPES.filter((shape) => shapesFor(input).includes(shape));
  return { sizes, shapes, hasGenerator: programs.generator !== undefined };
}
