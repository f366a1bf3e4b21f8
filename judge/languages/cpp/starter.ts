import { signatureOf } from '../../contract/signature';
import type { Rules } from '../../contract/spec';
import { arrayOf, baseOf, type ScalarKind, type ValueType } from '../../contract/value-type';
import { withSafeNames } from '../safe-names';
import { type ReadingStep, readingSteps } from '../stdin-layout';

const HEADER = '#include <bits/stdc++.h>\nusing namespace std;\n\n';
const EMPTY_VALUES: Record<ScalarKind, string> = {
  int: '0',
  long: '0',
  float: '0',
  bool: 'false',
  string: '""',
};

export function typeName(type: ValueType, namespace = ''): string {
  switch (type.kind) {
    case 'int':
    case 'bool':
      return type.kind;
    case 'long':
      return 'long long';
    case 'float':
      return 'double';
    case 'string':
      return `${namespace}string`;
    case 'array':
      return `${namespace}vector<${typeName(type.item, namespace)}>`;
  }
}

function readStep(step: ReadingStep): string[] {
  if (step.shape === 'scalars') {
    const declarations = step.parameters.map(({ name, type }) => `${typeName(type)} ${name};`);
    return [...declarations, `cin >> ${step.parameters.map(({ name }) => name).join(' >> ')};`];
  }
  const { name, type: declared } = step.parameter;
  // `cin` cannot read into the bits of a vector<bool>.
  const kind = baseOf(declared) === 'bool' ? 'int' : baseOf(declared);
  const row = arrayOf({ kind });
  if (step.shape !== 'matrix') {
    return [`${typeName(row)} ${name}(${step.count});`, `for (auto& item : ${name}) cin >> item;`];
  }
  return [
    `${typeName(arrayOf(row))} ${name}(${step.count}, ${typeName(row)}(${step.columns}));`,
    `for (auto& row : ${name})`,
    '    for (auto& cell : row) cin >> cell;',
  ];
}

export function cppStarter(given: Rules): string {
  const rules = withSafeNames(given, 'cpp');
  const signature = signatureOf(rules);
  if (!signature) {
    const body = [...readingSteps(rules).flatMap(readStep), '', 'return 0;'];
    return `${HEADER}int main() {\n${body.map((line) => `    ${line}\n`).join('')}}\n`;
  }
  const { name, parameters, inPlaceIndex, answerType } = signature;
  const list = parameters
    .map(({ name, type }) => `${typeName(type)}${type.kind === 'array' ? '&' : ''} ${name}`)
    .join(', ');
  const empty = answerType.kind === 'array' ? '{}' : EMPTY_VALUES[answerType.kind];
  const [returns, body] =
    inPlaceIndex === null ? [typeName(answerType), ['', `return ${empty};`]] : ['void', ['']];
  const statements = body.map((line) => `        ${line}\n`).join('');
  // A method, because a free function named `map` or `abs` would collide with the library's.
  return `${HEADER}class Solution {\npublic:\n    ${returns} ${name}(${list}) {\n${statements}    }\n};\n`;
}
