import type { Parameter } from '../../contract/parameter';
import { signatureOf } from '../../contract/signature';
import type { Rules } from '../../contract/spec';
import { baseOf, type ScalarKind, type ValueType } from '../../contract/value-type';
import { withSafeNames } from '../safe-names';
import { type ReadingStep, readingSteps } from '../stdin-layout';

const SCALAR_NAMES: Record<ScalarKind, string> = {
  int: 'Int',
  long: 'Int',
  float: 'Double',
  bool: 'Bool',
  string: 'String',
};
const EMPTY_VALUES: Record<ScalarKind, string> = {
  int: '0',
  long: '0',
  float: '0',
  bool: 'false',
  string: '""',
};
const WORDS = 'readLine()!.split(separator: " ")';

export function typeName(type: ValueType): string {
  return type.kind === 'array' ? `[${typeName(type.item)}]` : SCALAR_NAMES[type.kind];
}

function convert({ type }: Parameter, word: string): string {
  const scalar = baseOf(type);
  if (scalar === 'bool') return `${word} == "1"`;
  return `${SCALAR_NAMES[scalar]}(${word})${scalar === 'string' ? '' : '!'}`;
}

function readScalars(parameters: Parameter[]): string {
  const [first] = parameters;
  if (parameters.length === 1) return `let ${first.name} = ${convert(first, 'readLine()!')}`;
  const line = `${first.name}Line`;
  const values = parameters.map(
    (scalar, index) => `let ${scalar.name} = ${convert(scalar, `${line}[${index}]`)}`,
  );
  return [`let ${line} = ${WORDS}`, ...values].join('\n');
}

function readStep(step: ReadingStep): string {
  if (step.shape === 'scalars') return readScalars(step.parameters);
  const line = `${WORDS}.map { ${convert(step.parameter, '$0')} }`;
  if (step.shape === 'line') return `let ${step.parameter.name} = ${line}`;
  const row = step.shape === 'words' ? 'readLine()!' : line;
  return `let ${step.parameter.name} = (0..<${step.count}).map { _ in ${row} }`;
}

export function swiftStarter(given: Rules): string {
  const rules = withSafeNames(given, 'swift');
  const signature = signatureOf(rules);
  if (!signature) return `${readingSteps(rules).map(readStep).join('\n')}\n\n`;
  const { name, parameters, inPlaceIndex, answerType } = signature;
  const list = parameters
    .map(
      ({ name, type }, index) =>
        `_ ${name}: ${index === inPlaceIndex ? 'inout ' : ''}${typeName(type)}`,
    )
    .join(', ');
  if (inPlaceIndex !== null) return `func ${name}(${list}) {\n    \n}\n`;
  const empty = answerType.kind === 'array' ? '[]' : EMPTY_VALUES[answerType.kind];
  return `func ${name}(${list}) -> ${typeName(answerType)} {\n    \n    return ${empty}\n}\n`;
}
