import type { Parameter } from '../../contract/parameter';
import { signatureOf } from '../../contract/signature';
import type { Rules } from '../../contract/spec';
import { baseOf, type ScalarKind, type ValueType } from '../../contract/value-type';
import { withSafeNames } from '../safe-names';
import { type ReadingStep, readingSteps } from '../stdin-layout';

const SCALAR_NAMES: Record<ScalarKind, string> = {
  int: 'int',
  long: 'int',
  float: 'float',
  bool: 'bool',
  string: 'str',
};
const EMPTY_VALUES: Record<ScalarKind, string> = {
  int: '0',
  long: '0',
  float: '0.0',
  bool: 'False',
  string: '""',
};

function typeName(type: ValueType): string {
  return type.kind === 'array' ? `list[${typeName(type.item)}]` : SCALAR_NAMES[type.kind];
}

function converter({ type }: Parameter): string {
  return baseOf(type) === 'bool' ? 'int' : SCALAR_NAMES[baseOf(type)];
}

function readScalars(parameters: Parameter[]): string {
  const names = parameters.map(({ name }) => name).join(', ');
  const converters = parameters.map(converter);
  if (parameters.length === 1) return `${names} = ${converters[0]}(input().strip())`;
  if (new Set(converters).size === 1) return `${names} = map(${converters[0]}, input().split())`;
  const values = converters.map((convert, index) => `${convert}(tokens[${index}])`);
  return `tokens = input().split()\n${names} = ${values.join(', ')}`;
}

function readStep(step: ReadingStep): string {
  if (step.shape === 'scalars') return readScalars(step.parameters);
  const line = `list(map(${converter(step.parameter)}, input().split()))`;
  if (step.shape === 'line') return `${step.parameter.name} = ${line}`;
  const row = step.shape === 'words' ? 'input().strip()' : line;
  return `${step.parameter.name} = [${row} for _ in range(${step.count})]`;
}

export function pythonStarter(given: Rules): string {
  const rules = withSafeNames(given, 'python');
  const signature = signatureOf(rules);
  if (!signature) {
    const reading = readingSteps(rules).map(readStep).join('\n');
    return `import sys\n\ninput = sys.stdin.readline\n\n${reading}\n\n`;
  }
  const { name, parameters, inPlaceIndex, answerType } = signature;
  const typed = parameters.map((parameter) => `${parameter.name}: ${typeName(parameter.type)}`);
  const heading = `def ${name}(${typed.join(', ')})`;
  if (inPlaceIndex !== null) return `${heading} -> None:\n    pass\n`;
  const empty = answerType.kind === 'array' ? '[]' : EMPTY_VALUES[answerType.kind];
  return `${heading} -> ${typeName(answerType)}:\n    return ${empty}\n`;
}
