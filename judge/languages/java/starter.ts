import type { Parameter } from '../../contract/parameter';
import { signatureOf } from '../../contract/signature';
import type { Rules } from '../../contract/spec';
import { baseOf, depthOf, type ScalarKind, type ValueType } from '../../contract/value-type';
import { withSafeNames } from '../safe-names';
import { type ReadingStep, readingSteps } from '../stdin-layout';

const SCALAR_NAMES: Record<ScalarKind, string> = {
  int: 'int',
  long: 'long',
  float: 'double',
  bool: 'boolean',
  string: 'String',
};
const EMPTY_VALUES: Record<ScalarKind, string> = {
  int: '0',
  long: '0',
  float: '0',
  bool: 'false',
  string: '""',
};
const NEXT_VALUES: Record<ScalarKind, string> = {
  int: 'Integer.parseInt(next())',
  long: 'Long.parseLong(next())',
  float: 'Double.parseDouble(next())',
  bool: 'next().equals("1")',
  string: 'next()',
};

const STDIN_OPENING = `import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer tokens = new StringTokenizer("");

    static String next() throws IOException {
        while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(reader.readLine());
        return tokens.nextToken();
    }

    public static void main(String[] args) throws IOException {
`;

function typeName(type: ValueType): string {
  return SCALAR_NAMES[baseOf(type)] + '[]'.repeat(depthOf(type));
}

function declare({ name, type }: Parameter): string {
  return `${typeName(type)} ${name}`;
}

function readStep(step: ReadingStep): string[] {
  if (step.shape === 'scalars') {
    return step.parameters.map(
      (scalar) => `${declare(scalar)} = ${NEXT_VALUES[baseOf(scalar.type)]};`,
    );
  }
  const { parameter, count } = step;
  const scalar = baseOf(parameter.type);
  const creation = `${declare(parameter)} = new ${SCALAR_NAMES[scalar]}[${count}]`;
  if (step.shape !== 'matrix') {
    return [
      `${creation};`,
      `for (int item = 0; item < ${count}; item++) ${parameter.name}[item] = ${NEXT_VALUES[scalar]};`,
    ];
  }
  return [
    `${creation}[${step.columns}];`,
    `for (int row = 0; row < ${count}; row++)`,
    `    for (int column = 0; column < ${step.columns}; column++)`,
    `        ${parameter.name}[row][column] = ${NEXT_VALUES[scalar]};`,
  ];
}

function indent(lines: string[]): string {
  return lines.map((line) => `        ${line}\n`).join('');
}

export function javaStarter(given: Rules): string {
  const rules = withSafeNames(given, 'java');
  const signature = signatureOf(rules);
  if (!signature)
    return `${STDIN_OPENING}${indent([...readingSteps(rules).flatMap(readStep), ''])}    }\n}\n`;
  const { name, parameters, inPlaceIndex, answerType } = signature;
  const empty =
    answerType.kind === 'array' ? `new ${typeName(answerType)} {}` : EMPTY_VALUES[answerType.kind];
  const [returns, body] =
    inPlaceIndex === null ? [typeName(answerType), ['', `return ${empty};`]] : ['void', ['']];
  const heading = `public ${returns} ${name}(${parameters.map(declare).join(', ')})`;
  return `import java.util.*;\n\nclass Solution {\n    ${heading} {\n${indent(body)}    }\n}\n`;
}
