// The code that calls a learner's. It goes after theirs, so that their top-level variables are set first.
import type { Note } from '../../contract/note';
import {
  type BaseKind,
  baseOf,
  depthOf,
  type NodeKind,
  type ValueType,
} from '../../contract/value-type';
import { missingNote } from '../diagnostics';
import {
  answerTypeOf,
  type Entry,
  NODE_LINKS,
  NODE_NAMES,
  nodeKindsFor,
  nodeKindsOf,
  type Routine,
} from '../entry';
import {
  type Declaration,
  type DeclaredParameter,
  findFunctions,
  findInitialisers,
  findType,
  hasDefault,
  inherits,
  taking,
} from './declarations';
import { NODES, typeName } from './starter';

/** The public functions of harness.swift. */
const HARNESS = [
  'nemo_unpack(_: Swift.String, _: Swift.String, _: Swift.Int) -> Any',
  'nemo_define_nodes<Node: AnyObject>(_: Swift.String, _: @escaping (Swift.Int) -> Node, _: @escaping (Node) -> Swift.Int, _: [Swift.ReferenceWritableKeyPath<Node, Node?>])',
  'nemo_write(_: Swift.String)',
  'nemo_write_answer(_: Any, _: Swift.String, _: Swift.Int)',
  'nemo_end_report(_: Any)',
].map((heading) => `@_silgen_name("${heading.split(/\W/)[0]}") func ${heading}`);

/** What code may declare in place of the starter's type. */
const OTHER_TYPES: Partial<Record<BaseKind, RegExp>> = {
  int: /\bInt(?:32|64)\b/,
  long: /\bInt64\b/,
  char: /\bString\b/,
  string: /\bCharacter\b/,
};
const NEXT_INT = '(nemo_unpack("int", "Int", 0) as! Swift.Int)';

/** Those that the code does not have itself. */
export function nodeDefinitions(entry: Entry, code: string): string[] {
  return nodeKindsFor(entry, code).flatMap((kind) =>
    findType(code, NODE_NAMES[kind]) ? [] : NODES[kind],
  );
}

function labelled({ label }: DeclaredParameter, value: string): string {
  return label ? `${label}: ${value}` : value;
}

/** Makes a node with the value `nemo_value`, by an initialiser that takes that or else nothing. */
function makeNode(type: string, code: string): string {
  const takesValue = ({ parameters: [first, ...links] }: Declaration) =>
    /^\s*Int\b/.test(first?.type ?? '') &&
    links.every((link) => hasDefault(link) || link.type.includes('?'));
  const found = findInitialisers(code, type).find(takesValue);
  if (!found)
    return `let nemo_node = ${type}(); nemo_node.val = .init(nemo_value); return nemo_node`;
  const [first, ...links] = found.parameters;
  const required = links.filter((link) => !hasDefault(link)).map((link) => labelled(link, 'nil'));
  return `${type}(${[labelled(first, 'nemo_value'), ...required].join(', ')})`;
}

function nodeTypeIn(code: string, kind: NodeKind): string {
  return findType(code, NODE_NAMES[kind]) ?? NODE_NAMES[kind];
}

function registerNodes(kind: NodeKind, code: string): string {
  const type = nodeTypeIn(code, kind);
  const definition = findType(code, NODE_NAMES[kind]) ? code : NODES[kind];
  const make = `{ (nemo_value: Swift.Int) -> ${type} in ${makeNode(type, definition)} }`;
  const links = NODE_LINKS[kind].map((link) => `\\${type}.${link}`).join(', ');
  return `nemo_define_nodes("${kind}", ${make}, { Swift.Int($0.val) }, [${links}])`;
}

function unpacking(type: ValueType, declared: string, code: string): string {
  const [kind, depth] = [baseOf(type), depthOf(type)];
  const scalar = OTHER_TYPES[kind]?.exec(declared)?.[0] ?? typeName({ kind });
  const cell =
    kind === 'list' || kind === 'tree'
      ? nodeTypeIn(code, kind) + (/[?!]|Optional/.test(declared) ? '?' : '')
      : `Swift.${scalar}`;
  return `nemo_unpack("${kind}", "${scalar}", ${depth}) as! ${'['.repeat(depth)}${cell}${']'.repeat(depth)}`;
}

/** Unpacks the arguments into `nemo_0` and so on, and then declares `result` as what the call gives. */
function call(
  result: string,
  callee: string,
  routine: Routine,
  declaration: Declaration,
  code: string,
): string[] {
  const declared = declaration.parameters.slice(0, routine.parameters.length);
  const values = declared.map((each, index) =>
    labelled(each, `${/\binout\b/.test(each.type) ? '&' : ''}nemo_${index}`),
  );
  return [
    ...routine.parameters.map(
      ({ type }, index) => `var nemo_${index} = ${unpacking(type, declared[index].type, code)}`,
    ),
    `var ${result} = ${declaration.throws ? 'try ' : ''}${callee}(${values.join(', ')})`,
  ];
}

function writeAnswer(routine: Routine): string {
  const type = answerTypeOf(routine);
  if (!type) return 'nemo_write("null")';
  return `nemo_write_answer(nemo_${routine.inPlaceIndex ?? 'result'} as Any, "${baseOf(type)}", ${depthOf(type)})`;
}

/** The receiver is a variable, because the method may be a struct's mutating one. */
function calleeOf(name: string, { owner, isStatic }: Declaration): string {
  return owner ? `${isStatic ? owner : 'nemo_receiver'}.${name}` : name;
}

function callFunction(entry: Entry, code: string): string[] | Note {
  const found = taking(entry.parameters.length, findFunctions(code, entry.name));
  const declaration = found.find(({ owner }) => owner.startsWith('Solution')) ?? found.at(0);
  if (!declaration) return missingNote(entry);
  const { owner, isStatic } = declaration;
  const heading = entry.returns
    ? '"answer\\n"'
    : '(nemo_result as Any) is () ? "answer\\n" : "answer returned\\n"';
  return [
    `var nemo_receiver = ${isStatic ? '' : owner}()`,
    ...call('nemo_result', calleeOf(entry.name, declaration), entry, declaration, code),
    `nemo_write(${heading})`,
    writeAnswer(entry),
  ];
}

function callClass(entry: Entry, methods: Routine[], code: string): string[] | Note {
  const type = findType(code, entry.name);
  if (!type) return missingNote(entry);
  const initialisers = findInitialisers(code, type);
  const implicit: Declaration = { owner: type, isStatic: false, parameters: [], throws: false };
  const initialiser = taking(
    entry.parameters.length,
    initialisers.length > 0 ? initialisers : [implicit],
  ).at(0);
  if (!initialiser) return missingNote(entry);
  const cases: string[] = [];
  for (const [index, method] of methods.entries()) {
    const found = taking(method.parameters.length, findFunctions(code, method.name));
    const declaration =
      found.find(({ owner }) => owner === type) ??
      found.find(({ owner }) => inherits(code, type, owner));
    if (!declaration) return missingNote(entry, method.name);
    const calling = call(
      'nemo_result',
      calleeOf(method.name, declaration),
      method,
      declaration,
      code,
    );
    cases.push(`case ${index}:`, ...calling, writeAnswer(method));
  }
  return [
    ...call('nemo_receiver', type, entry, initialiser, code),
    'nemo_write("answer\\n[null")',
    `for _ in 0..<${NEXT_INT} {`,
    'nemo_write(",")',
    `switch ${NEXT_INT} {`,
    ...cases,
    'default: break',
    '}',
    '}',
    'nemo_write("]")',
  ];
}

/** Its lines, or else what the code lacks. `code` is the source with its comments and strings blanked. */
export function entryCode(entry: Entry, code: string): string[] | Note {
  const calls = entry.methods ? callClass(entry, entry.methods, code) : callFunction(entry, code);
  if (!Array.isArray(calls)) return calls;
  const nodes = nodeKindsOf(entry).map((kind) => registerNodes(kind, code));
  return [
    ...HARNESS,
    // Swift 6.0 runs out of memory on some recursive functions, if it may inline them here.
    '@_optimize(none) func nemo_main() throws {',
    ...nodes,
    ...calls,
    'nemo_end_report(nemo_receiver)',
    '}',
    'try nemo_main()',
  ];
}
