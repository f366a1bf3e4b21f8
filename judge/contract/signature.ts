import { type Parameter, parametersOf } from './parameter';
import type { Rules } from './spec';
import { typeNamed, type ValueType } from './value-type';

/** The function that a learner writes. Starter code and harnesses are made from it. */
export interface Signature {
  name: string;
  parameters: Parameter[];
  /** The index of the parameter that holds the answer after the call, or null if it is returned. */
  inPlaceIndex: number | null;
  answerType: ValueType;
}

/** Null for a program that reads standard input. */
export function signatureOf({ call, input }: Pick<Rules, 'call' | 'input'>): Signature | null {
  if (call.mode === 'stdin') return null;
  const parameters = parametersOf(input);
  if (call.mode === 'function') {
    return { name: call.name, parameters, inPlaceIndex: null, answerType: typeNamed(call.returns) };
  }
  const inPlaceIndex = parameters.findIndex(({ name }) => name === call.parameter);
  return { name: call.name, parameters, inPlaceIndex, answerType: parameters[inPlaceIndex].type };
}
