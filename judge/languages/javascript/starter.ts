import type { Parameter } from '../../contract/parameter';
import { type Signature, signatureOf } from '../../contract/signature';
import type { Rules } from '../../contract/spec';
import { baseOf, depthOf, type ScalarKind, type ValueType } from '../../contract/value-type';
import { exceedsDouble } from '../harness-protocol';
import { withSafeNames } from '../safe-names';
import { type ReadingStep, readingSteps } from '../stdin-layout';

const SCALAR_NAMES: Record<ScalarKind, string> = {
  int: 'number',
  long: 'number',
  float: 'number',
  bool: 'boolean',
  string: 'string',
};
const EMPTY_VALUES: Record<ScalarKind, string> = {
  int: '0',
  long: '0',
  float: '0',
  bool: 'false',
  string: "''",
};

function typeName(type: ValueType, scalar = SCALAR_NAMES[baseOf(type)]): string {
  return scalar + '[]'.repeat(depthOf(type));
}

export function parameterType(parameter: Parameter): string {
  return typeName(parameter.type, exceedsDouble(parameter) ? 'bigint' : undefined);
}

export function returnType({ inPlaceIndex, answerType }: Signature): string {
  if (inPlaceIndex !== null) return 'void';
  const exact = depthOf(answerType) === 0 ? 'number | bigint' : '(number | bigint)';
  return typeName(answerType, baseOf(answerType) === 'long' ? exact : undefined);
}

export function functionBody({ inPlaceIndex, answerType }: Signature): string {
  if (inPlaceIndex !== null) return '{\n  \n}\n';
  return `{\n  \n  return ${answerType.kind === 'array' ? '[]' : EMPTY_VALUES[answerType.kind]};\n}\n`;
}

function converter(parameter: Parameter): string {
  const scalar = baseOf(parameter.type);
  if (scalar === 'string') return 'String';
  return exceedsDouble(parameter) ? 'BigInt' : 'Number';
}

function readStep(step: ReadingStep): string[] {
  if (step.shape === 'scalars') {
    return step.parameters.map((scalar) => `const ${scalar.name} = ${converter(scalar)}(next());`);
  }
  const list = (count: string, item: string) => `Array.from({ length: ${count} }, () => ${item})`;
  const cell = `${converter(step.parameter)}(next())`;
  const item = step.shape === 'matrix' ? `\n  ${list(step.columns, cell)},\n` : cell;
  return [`const ${step.parameter.name} = ${list(step.count, item).replace(' \n', '\n')};`];
}

/** Valid as JavaScript and as TypeScript, once `readFileSync` is in scope. */
export function stdinReading(rules: Rules): string {
  return [
    "const tokens = readFileSync(0, 'utf8').trim().split(/\\s+/);",
    'let position = 0;',
    'const next = () => tokens[position++];',
    '',
    ...readingSteps(rules).flatMap(readStep),
    '\n',
  ].join('\n');
}

export function javascriptStarter(given: Rules): string {
  const rules = withSafeNames(given, 'javascript');
  const signature = signatureOf(rules);
  if (!signature) return `const { readFileSync } = require('fs');\n\n${stdinReading(rules)}`;
  const { name, parameters } = signature;
  return [
    '/**',
    ...parameters.map((parameter) => ` * @param {${parameterType(parameter)}} ${parameter.name}`),
    ` * @returns {${returnType(signature)}}`,
    ' */',
    `function ${name}(${parameters.map(({ name }) => name).join(', ')}) ${functionBody(signature)}`,
  ].join('\n');
}
