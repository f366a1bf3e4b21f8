import { type Parameter, parametersOf } from './parameter';
import type { InputRules } from './spec';
import { typeNamed, type ValueType } from './value-type';

export interface FunctionSignature {
  kind: 'function';
  name: string;
  parameters: Parameter[];
  /** The index of the parameter that holds the answer after the call, or null if it is returned. */
  inPlaceIndex: number | null;
  answerType: ValueType;
}

export interface Method {
  name: string;
  parameters: Parameter[];
  /** Null if it returns nothing. */
  answerType: ValueType | null;
}

export interface ClassSignature {
  kind: 'class';
  name: string;
  /** The constructor's. */
  parameters: Parameter[];
  methods: Method[];
}

/** What a learner writes. Starter code and harnesses are made from it. */
export type Signature = FunctionSignature | ClassSignature;

/** Null for a program that reads standard input. */
export function signatureOf({ call, input }: InputRules): Signature | null {
  if (call.mode === 'stdin') return null;
  const { name } = call;
  const parameters = parametersOf(input);
  switch (call.mode) {
    case 'function': {
      const answerType = typeNamed(call.returns);
      return { kind: 'function', name, parameters, inPlaceIndex: null, answerType };
    }
    case 'in-place': {
      const inPlaceIndex = parameters.findIndex((each) => each.name === call.parameter);
      const answerType = parameters[inPlaceIndex].type;
      return { kind: 'function', name, parameters, inPlaceIndex, answerType };
    }
    case 'class': {
      const methods = call.methods.map((method) => ({
        name: method.name,
        parameters: parametersOf(method),
        answerType: method.returns ? typeNamed(method.returns) : null,
      }));
      return { kind: 'class', name, parameters, methods };
    }
  }
}
