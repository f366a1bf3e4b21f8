import type { Parameter } from '../../contract/parameter';
import { type Signature, signatureOf } from '../../contract/signature';
import type { Rules } from '../../contract/spec';
import { baseOf, depthOf, type ScalarKind, type ValueType } from '../../contract/value-type';
import { withSafeNames } from '../safe-names';
import { type ReadingStep, readingSteps } from '../stdin-layout';

const SCALAR_NAMES: Record<ScalarKind, string> = {
  int: 'int',
  long: 'long long',
  float: 'double',
  bool: 'bool',
  string: 'char*',
};
const SCAN_FORMATS: Record<ScalarKind, string> = {
  int: '%d',
  long: '%lld',
  float: '%lf',
  bool: '%d',
  string: '%ms',
};
const EMPTY_VALUES: Record<ScalarKind, string> = {
  int: '0',
  long: '0',
  float: '0',
  bool: 'false',
  string: '""',
};
const HEADER = ['stdbool', 'stdio', 'stdlib', 'string']
  .map((name) => `#include <${name}.h>\n`)
  .join('');

export function scalarName(type: ValueType): string {
  return SCALAR_NAMES[baseOf(type)];
}

function typeName(type: ValueType): string {
  return scalarName(type) + '*'.repeat(depthOf(type));
}

function declare({ name, type }: Parameter): string[] {
  const all = [`${typeName(type)} ${name}`, `int ${name}Size`, `int* ${name}ColSize`];
  return all.slice(0, depthOf(type) + 1);
}

function functionStarter({ name, parameters, inPlaceIndex, answerType }: Signature): string {
  const list = parameters.flatMap(declare);
  if (inPlaceIndex !== null) return `void ${name}(${list.join(', ')}) {\n    \n}\n`;
  const depth = depthOf(answerType);
  list.push(...['int* returnSize', 'int** returnColumnSizes'].slice(0, depth));
  const ending =
    depth > 0
      ? '*returnSize = 0;\n    return NULL;'
      : `return ${EMPTY_VALUES[baseOf(answerType)]};`;
  return `${typeName(answerType)} ${name}(${list.join(', ')}) {\n    \n    ${ending}\n}\n`;
}

/** `scanf` cannot read into a `bool`. */
function scannedType({ type }: Parameter): string {
  return scalarName(type).replace('bool', 'int');
}

function scan({ type }: Parameter, target: string): string {
  return `scanf("${SCAN_FORMATS[baseOf(type)]}", &${target});`;
}

function readStep(step: ReadingStep): string[] {
  if (step.shape === 'scalars') {
    return step.parameters.flatMap((scalar) => [
      `${scannedType(scalar)} ${scalar.name};`,
      scan(scalar, scalar.name),
    ]);
  }
  const { parameter, count } = step;
  const { name } = parameter;
  const rows = `for (int row = 0; row < ${count}; row++)`;
  if (step.shape !== 'matrix') {
    const items = `for (int item = 0; item < ${count}; item++)`;
    return [
      `${scannedType(parameter)} ${name}[${count}];`,
      `${items} ${scan(parameter, `${name}[item]`)}`,
    ];
  }
  return [
    `${scannedType(parameter)} ${name}[${count}][${step.columns}];`,
    rows,
    `    for (int column = 0; column < ${step.columns}; column++) ${scan(parameter, `${name}[row][column]`)}`,
  ];
}

export function cStarter(given: Rules): string {
  const rules = withSafeNames(given, 'c');
  const signature = signatureOf(rules);
  if (signature) return `${HEADER}\n${functionStarter(signature)}`;
  const body = [...readingSteps(rules).flatMap(readStep), '', 'return 0;'];
  return `${HEADER}\nint main(void) {\n${body.map((line) => `    ${line}\n`).join('')}}\n`;
}
