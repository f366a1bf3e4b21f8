import type { Signature } from '../../contract/signature';
import { baseOf, depthOf, type ValueType } from '../../contract/value-type';
import { FIRST_APPENDED_LINE } from '../native/crash';
import { blankCommentsAndStrings, readList } from '../source-text';
import { typeName } from './starter';

interface Declaration {
  /** What comes before the name in a call, such as `Solution().`. */
  receiver: string;
  parameters: { label: string | null; type: string }[];
  throws: boolean;
}

const TYPE_HEADING = /\b(?:class|struct|enum|extension)\s+(?!func\b|var\b)([\p{L}\p{N}_]+)[^{}]*$/u;

/** The text before each brace that is still open at the end of the code, outermost first. */
function openBlocks(code: string): string[] {
  const headings: string[] = [];
  let previous = 0;
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    if (brace === '{') headings.push(code.slice(Math.max(previous, index - 300), index));
    else headings.pop();
    previous = index + 1;
  }
  return headings;
}

function toParameter(text: string): Declaration['parameters'][number] {
  const [label] = text.split(/[\s:]/);
  return { label: label === '_' ? null : label, type: text.slice(text.indexOf(':') + 1) };
}

/** A free function or a method with the entry's name and number of parameters. */
export function findDeclaration(source: string, signature: Signature): Declaration | null {
  const code = blankCommentsAndStrings(source);
  const pattern = new RegExp(
    `\\b((?:static|class)\\s+(?:\\w+\\s+)?)?func\\s+${signature.name}\\s*\\(`,
    'g',
  );
  const found = [...code.matchAll(pattern)].slice(0, 100).flatMap((match): Declaration[] => {
    const { parts, end } = readList(code, match.index + match[0].length);
    const [given, defaulted] = [
      parts.slice(0, signature.parameters.length),
      parts.slice(signature.parameters.length),
    ];
    if (
      given.length < signature.parameters.length ||
      !defaulted.every((part) => part.includes('='))
    )
      return [];
    const owners = openBlocks(code.slice(0, match.index)).map(
      (block) => TYPE_HEADING.exec(block)?.[1],
    );
    if (owners.includes(undefined)) return [];
    const receiver = owners.length === 0 ? '' : `${owners.join('.')}${match[1] ? '' : '()'}`;
    return [
      { receiver, parameters: given.map(toParameter), throws: /^\s*throws/.test(code.slice(end)) },
    ];
  });
  return found.find(({ receiver }) => receiver.startsWith('Solution')) ?? found.at(0) ?? null;
}

function unpacking(type: ValueType, declaredType: string): string {
  const usual = typeName({ kind: baseOf(type) });
  const others = { Int: /\bInt(?:32|64)\b/, String: /\bCharacter\b/ }[usual];
  const scalar = others?.exec(declaredType)?.[0] ?? usual;
  const whole = typeName(type).replace(usual, `Swift.${scalar}`);
  return `nemo_unpack("${baseOf(type)}", "${scalar}", ${depthOf(type)}) as! ${whole}`;
}

/** Goes after the learner's code, so that their top-level variables are set before the call. */
export function entryCode(
  { name, parameters, inPlaceIndex }: Signature,
  declaration: Declaration,
): string {
  const { receiver } = declaration;
  const values = declaration.parameters.map(
    ({ label, type }, index) =>
      `${label ? `${label}: ` : ''}${/\binout\b/.test(type) ? '&' : ''}nemo_${index}`,
  );
  // A variable, because the method may be a struct's mutating one.
  const isInstance = receiver.endsWith('()');
  const callee = [isInstance ? 'nemo_receiver' : receiver, name].filter(Boolean).join('.');
  return [
    `#sourceLocation(file: "harness.swift", line: ${FIRST_APPENDED_LINE})`,
    '@_silgen_name("nemo_unpack") func nemo_unpack(_: Swift.String, _: Swift.String, _: Swift.Int) -> Any',
    '@_silgen_name("nemo_report") func nemo_report(_: Any, _: Any?)',
    'do {',
    ...parameters.map(
      ({ type }, index) =>
        `var nemo_${index} = ${unpacking(type, declaration.parameters[index].type)}`,
    ),
    isInstance ? `var nemo_receiver = ${receiver}` : '',
    `let nemo_result = ${declaration.throws ? 'try ' : ''}${callee}(${values.join(', ')})`,
    `nemo_report(nemo_result, ${inPlaceIndex === null ? 'nil' : `nemo_${inPlaceIndex}`})`,
    '}\n',
  ].join('\n');
}
