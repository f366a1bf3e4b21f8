import {
  type BaseKind,
  baseOf,
  depthOf,
  type NodeKind,
  type ValueType,
} from '../../contract/value-type';
import { type Entry, NODE_LINKS, NODE_NAMES, nodeKindsOf, type Routine } from '../entry';
import { blankCommentsAndStrings, readList } from '../source-text';
import { functionOf } from './starter';

/** Each kind's letter in harness.h, and the field of a `nemo_value` that holds one. */
const KINDS: Record<BaseKind, { letter: string; field: string }> = {
  int: { letter: 'i', field: 'as_int' },
  long: { letter: 'l', field: 'as_long' },
  float: { letter: 'd', field: 'as_float' },
  bool: { letter: 'b', field: 'as_bool' },
  char: { letter: 'c', field: 'as_char' },
  string: { letter: 's', field: 'as_pointer' },
  list: { letter: 'L', field: 'as_pointer' },
  tree: { letter: 'T', field: 'as_pointer' },
};
const SIZE_FIELDS = ['length', 'row_lengths', 'cell_lengths'];

const USUAL_HEADERS = [
  ...['assert', 'ctype', 'errno', 'float', 'inttypes', 'limits', 'math', 'stdarg', 'stdbool'],
  ...['stddef', 'stdint', 'stdio', 'stdlib', 'string'],
];

/** An entry that kept such a symbol would be called by the harness, in place of the library's. */
const USED_BY_HARNESS =
  /^(?:[mc]alloc|realloc|free|abort|exit|raise|strlen|mem(?:cpy|set)|f?put[cs]|[fd]printf|f(?:dopen|read|write|close))$/;

/**
 * The headers that LeetCode includes for a function. Whatever they declare under the entry's name is
 * declared under another, so that an entry may be called `remove` or `abs`.
 */
export function preludeFor({ name, methods }: Entry, source: string): string {
  const headers = [...USUAL_HEADERS, ...(source.includes('UT_hash_handle') ? ['uthash'] : [])];
  const includes = headers.map((header) => `#include <${header}.h>`);
  if (methods) return `${includes.join('\n')}\n`;
  return [
    `#define ${name} nemo_library_${name}`,
    ...includes,
    `#undef ${name}`,
    USED_BY_HARNESS.test(name) ? `#define ${name} ${name}_\n` : '',
  ].join('\n');
}

/** Those that the harness must call. A class need not have one that frees it. */
export function functionsOf(entry: Entry): string[] {
  if (!entry.methods) return [entry.name];
  return ['create', ...entry.methods.map(({ name }) => name)].map((name) =>
    functionOf(entry, name),
  );
}

/** Fails to compile if the source lacks the function, where the linker might take the library's. */
export function functionCheck(name: string): string {
  return `typedef __typeof__(${name}) nemo_type_of_${name};`;
}

/** A type as harness.h spells it. */
function typeCode(type: ValueType): string {
  return `"${KINDS[baseOf(type)].letter}${'['.repeat(depthOf(type))}"`;
}

/** The parameters that the source's own definition of a function declares; null if it has none. */
export function declaredParameters(source: string, name: string): string[] | null {
  const code = blankCommentsAndStrings(source);
  const mentions = [...code.matchAll(new RegExp(`\\b${name}\\s*\\(`, 'g'))].slice(0, 100);
  const lists = mentions.map((mention) => readList(code, mention.index + mention[0].length));
  return lists.find(({ end }) => code.slice(end).trimStart().startsWith('{'))?.parts ?? null;
}

/** Code may give the name to a type of its own, as in `typedef struct node { … } ListNode`. */
function nodeTypeIn(source: string, kind: NodeKind): string {
  const name = NODE_NAMES[kind];
  const typedef = new RegExp(`(?:\\}|\\btypedef\\s+struct\\s+\\w+\\s)\\s*${name}\\s*[,;]`);
  return typedef.test(blankCommentsAndStrings(source)) ? name : `struct ${name}`;
}

function argumentsOf(
  { parameters, returns }: Routine,
  receiver: string[],
  declared: string[],
): string[] {
  const list = [...receiver];
  for (const [index, { type }] of parameters.entries()) {
    const field = type.kind === 'array' ? 'as_pointer' : KINDS[type.kind].field;
    for (const each of [field, ...SIZE_FIELDS.slice(0, depthOf(type))]) {
      // LeetCode passes each row's length, and Programmers one number of columns.
      const takesOneNumber = each === 'row_lengths' && /^[^*[]+$/.test(declared[list.length] ?? '');
      list.push(`${takesOneNumber ? '*' : ''}nemo_${index}.${each}`);
    }
  }
  const returnedSizes = SIZE_FIELDS.slice(0, returns ? depthOf(returns) : 0);
  return [...list, ...returnedSizes.map((field) => `&nemo_sizes.${field}`)];
}

/** Leaves what the function returns in `nemo_result`. */
function call(routine: Routine, source: string, receiver: string[] = []): string[] {
  const { name, parameters } = routine;
  const list = argumentsOf(routine, receiver, declaredParameters(source, name) ?? []);
  return [
    ...parameters.map(
      ({ type }, index) => `struct nemo_value nemo_${index} = nemo_unpack(${typeCode(type)});`,
    ),
    'struct nemo_value nemo_sizes = {0};',
    `__auto_type nemo_result = NEMO_RESULT(${name}(${list.join(', ')}));`,
  ];
}

function writeResult(type: ValueType, source: string): string {
  const [kind, expected] = [baseOf(type), typeCode(type)];
  const actual =
    kind === 'list' || kind === 'tree'
      ? `NEMO_TYPE_IF(nemo_result, ${nodeTypeIn(source, kind)} *${'*'.repeat(depthOf(type))}, ${expected})`
      : 'NEMO_TYPE_OF(nemo_result)';
  return `nemo_write_answer(${expected}, ${actual}, &nemo_result, nemo_sizes);`;
}

function callFunction(routine: Routine, source: string): string[] {
  const { parameters, returns, inPlaceIndex } = routine;
  const calling = call(routine, source);
  if (returns)
    return [
      ...calling,
      'nemo_write("answer\\n");',
      writeResult(returns, source),
      'nemo_end_report();',
    ];
  const [changed, type] = [`nemo_${inPlaceIndex}`, typeCode(parameters[inPlaceIndex ?? 0].type)];
  return [
    ...calling,
    `nemo_write(*NEMO_TYPE_OF(nemo_result) == 'v' ? "answer\\n" : "answer returned\\n");`,
    `nemo_write_answer(${type}, ${type}, &${changed}.as_pointer, ${changed});`,
    'nemo_end_report();',
  ];
}

function callClass(entry: Entry, methods: Routine[], source: string): string[] {
  const free = functionOf(entry, 'free');
  const cases = methods.flatMap((method, index) => [
    `case ${index}: {`,
    ...call({ ...method, name: functionOf(entry, method.name) }, source, ['nemo_object']),
    method.returns ? writeResult(method.returns, source) : 'nemo_write("null");',
    'break;',
    '}',
  ]);
  return [
    ...call({ ...entry, name: functionOf(entry, 'create') }, source),
    '__auto_type nemo_object = nemo_result;',
    'nemo_write("answer\\n[null");',
    'for (int nemo_left = nemo_unpack("i").as_int; nemo_left > 0; nemo_left--) {',
    'nemo_write(",");',
    'switch (nemo_unpack("i").as_int) {',
    ...cases,
    '}',
    '}',
    'nemo_write("]");',
    'nemo_end_report();',
    declaredParameters(source, free) ? `${free}(nemo_object);` : '',
  ];
}

/** The `main` that calls the learner's code. */
export function entryFunction(entry: Entry, source: string): string {
  const nodeTypes = nodeKindsOf(entry).map((kind) => {
    const [first, second = first] = NODE_LINKS[kind];
    return `NEMO_NODE_TYPE(nemo_${kind}_type, ${nodeTypeIn(source, kind)}, ${first}, ${second})`;
  });
  return [
    '#include <harness.h>',
    ...nodeTypes,
    'int __wrap_main(void) {',
    ...(entry.methods ? callClass(entry, entry.methods, source) : callFunction(entry, source)),
    'return 0;',
    '}\n',
  ].join('\n');
}
