// Apart from the spec's schemas, so that the browser can use it without loading zod.
import type { DeclaredParameter, InputSpec } from './spec';
import { typeNamed, type ValueType } from './value-type';

/** A parameter whose type has been read from its name. */
export interface Parameter extends Omit<DeclaredParameter, 'type'> {
  type: ValueType;
}

export function parametersOf({ parameters }: Pick<InputSpec, 'parameters'>): Parameter[] {
  return parameters.map((declared) => ({ ...declared, type: typeNamed(declared.type) }));
}
