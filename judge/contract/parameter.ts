// Apart from the spec's schemas, so that the browser can use it without loading zod.
import { TYPE_BOUNDS } from './input/structure-of';
import { referenceIn } from './reference';
import type { DeclaredParameter, InputSpec } from './spec';
import { baseOf, typeNamed, type ValueType } from './value-type';

/** A parameter whose type has been read from its name. */
export interface Parameter extends Omit<DeclaredParameter, 'type'> {
  type: ValueType;
}

export function parametersOf({ parameters }: Pick<InputSpec, 'parameters'>): Parameter[] {
  return parameters.map((declared) => ({ ...declared, type: typeNamed(declared.type) }));
}

/** The least and greatest value of a numeric parameter, whatever its bounds refer to. */
export function boundsOf({ type, ...bounds }: Parameter): (number | bigint)[] {
  const kind = baseOf(type);
  const limits = TYPE_BOUNDS[kind === 'long' || kind === 'float' ? kind : 'int'];
  return (['min', 'max'] as const).map((end) => {
    const bound = bounds[end];
    if (bound === undefined || referenceIn(bound)) return limits[end];
    return typeof bound === 'string' ? BigInt(bound) : bound;
  });
}
