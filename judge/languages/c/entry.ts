import type { Signature } from '../../contract/signature';
import { baseOf, depthOf, type ScalarKind, type ValueType } from '../../contract/value-type';
import { blankCommentsAndStrings, readList } from '../source-text';
import { scalarName } from './starter';

const TYPE_LETTERS: Record<ScalarKind, string> = {
  int: 'i',
  long: 'l',
  float: 'd',
  bool: 'b',
  string: 's',
};

const USUAL_HEADERS = [
  ...['assert', 'ctype', 'errno', 'float', 'inttypes', 'limits', 'math', 'stdarg', 'stdbool'],
  ...['stddef', 'stdint', 'stdio', 'stdlib', 'string'],
];

/** An entry that kept such a symbol would be called by the harness, in place of the library's. */
const USED_BY_HARNESS =
  /^(?:[mc]alloc|realloc|free|abort|raise|strlen|mem(?:cpy|set)|f?put[cs]|[fd]printf|f(?:dopen|read|write|close))$/;

/**
 * The headers that LeetCode includes for a function. Whatever they declare under the entry's name is
 * declared under another, so that an entry may be called `remove` or `abs`.
 */
export function preludeFor({ name }: Signature, source: string): string {
  const headers = [...USUAL_HEADERS, ...(source.includes('UT_hash_handle') ? ['uthash'] : [])];
  return [
    `#define ${name} nemo_library_${name}`,
    ...headers.map((header) => `#include <${header}.h>`),
    `#undef ${name}`,
    USED_BY_HARNESS.test(name) ? `#define ${name} ${name}_\n` : '',
  ].join('\n');
}

/** Fails to compile if the source lacks the entry, where the linker might take the library's. */
export function entryCheck({ name }: Signature): string {
  return `typedef __typeof__(${name}) nemo_entry_type;`;
}

/** A type as harness.h spells it. */
function typeCode(type: ValueType): string {
  return `"${TYPE_LETTERS[baseOf(type)]}${'['.repeat(depthOf(type))}"`;
}

/** The parameters that the source's own definition of a function declares; null if it has none. */
export function declaredParameters(source: string, name: string): string[] | null {
  const code = blankCommentsAndStrings(source);
  const mentions = [...code.matchAll(new RegExp(`\\b${name}\\s*\\(`, 'g'))].slice(0, 100);
  const lists = mentions.map((mention) => readList(code, mention.index + mention[0].length));
  return lists.find(({ end }) => code.slice(end).trimStart().startsWith('{'))?.parts ?? null;
}

function callArguments(
  { parameters, inPlaceIndex, answerType }: Signature,
  declared: string[],
): string[] {
  const list: string[] = [];
  for (const [index, { type }] of parameters.entries()) {
    const value = `nemo_${index}`;
    if (depthOf(type) === 0)
      list.push(`*(${scalarName(type).replace('bool', '_Bool')} *)${value}.items`);
    else list.push(`${value}.items`, `${value}.length`);
    if (depthOf(type) < 2) continue;
    // LeetCode passes each row's length, and Programmers one number of columns.
    const takesOneNumber = /^[^*[]+$/.test(declared[list.length] ?? '');
    list.push(`${takesOneNumber ? '*' : ''}${value}.row_lengths`);
  }
  const answerSizes = ['&nemo_answer.length', '&nemo_answer.row_lengths'];
  return [...list, ...answerSizes.slice(0, inPlaceIndex === null ? depthOf(answerType) : 0)];
}

/** The `main` that calls the learner's function. */
export function entryFunction(signature: Signature, declared: string[]): string {
  const { name, parameters, inPlaceIndex, answerType } = signature;
  const call = `${name}(${callArguments(signature, declared).join(', ')})`;
  const report =
    inPlaceIndex === null
      ? [
          'nemo_answer.items = &nemo_result;',
          'return nemo_report("answer", NEMO_TYPE_OF(nemo_result), nemo_answer);',
        ]
      : [
          `nemo_answer = nemo_${inPlaceIndex};`,
          `nemo_answer.items = &nemo_${inPlaceIndex}.items;`,
          `const char *nemo_heading = *NEMO_TYPE_OF(nemo_result) == 'v' ? "answer" : "answer returned";`,
          `return nemo_report(nemo_heading, ${typeCode(answerType)}, nemo_answer);`,
        ];
  return [
    '#include <harness.h>',
    'int __wrap_main(void) {',
    ...parameters.map(
      ({ type }, index) => `struct nemo_value nemo_${index} = nemo_unpack(${typeCode(type)});`,
    ),
    'struct nemo_value nemo_answer = {0};',
    `__auto_type nemo_result = NEMO_RESULT(${call});`,
    ...report,
    '}\n',
  ].join('\n');
}
