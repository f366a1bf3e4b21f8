// Finds what a Swift source declares. `code` is the source with its comments and strings blanked.
import { readList } from '../source-text';

export interface DeclaredParameter {
  label: string | null;
  /** With its default value, if it has one. */
  type: string;
}

export interface Declaration {
  /** The types around it, as in `Week1.Solution`. Empty for a free function. */
  owner: string;
  isStatic: boolean;
  parameters: DeclaredParameter[];
  throws: boolean;
}

const TYPE_HEADING = /\b(?:class|struct|enum|extension)\s+(?!func\b|var\b)([\p{L}\p{N}_]+)[^{}]*$/u;
const MAX_MATCHES = 100;

/** The types whose braces are still open at a place. Null if that is inside anything else. */
function ownersAt(code: string, place: number): string[] | null {
  const headings: string[] = [];
  let previous = 0;
  for (const { 0: brace, index } of code.slice(0, place).matchAll(/[{}]/g)) {
    if (brace === '{') headings.push(code.slice(Math.max(previous, index - 300), index));
    else headings.pop();
    previous = index + 1;
  }
  const owners = headings.flatMap((heading) => TYPE_HEADING.exec(heading)?.[1] ?? []);
  return owners.length === headings.length ? owners : null;
}

function toParameter(text: string): DeclaredParameter {
  const [label] = text.split(/[\s:]/);
  return { label: label === '_' ? null : label, type: text.slice(text.indexOf(':') + 1) };
}

function declarationsOf(code: string, pattern: RegExp): Declaration[] {
  return [...code.matchAll(pattern)].slice(0, MAX_MATCHES).flatMap((match) => {
    const owner = ownersAt(code, match.index)?.join('.');
    if (owner === undefined) return [];
    const { parts, end } = readList(code, match.index + match[0].length);
    const throws = /^\s*throws/.test(code.slice(end));
    return { owner, isStatic: match[1] !== undefined, parameters: parts.map(toParameter), throws };
  });
}

export function findFunctions(code: string, name: string): Declaration[] {
  return declarationsOf(
    code,
    new RegExp(`\\b((?:static|class)\\s+(?:\\w+\\s+)?)?func\\s+${name}\\s*\\(`, 'g'),
  );
}

export function findInitialisers(code: string, type: string): Declaration[] {
  return declarationsOf(code, /(?<![\w.])init\s*\(/g).filter(({ owner }) => owner === type);
}

/** Its full name. One at the top level comes before one inside another type. */
export function findType(code: string, name: string): string | undefined {
  const matches = [
    ...code.matchAll(new RegExp(`\\b(?:class|struct|enum|typealias)\\s+${name}\\b`, 'g')),
  ];
  const names = matches.slice(0, MAX_MATCHES).flatMap(({ index }) => {
    const owners = ownersAt(code, index);
    return owners ? [...owners, name].join('.') : [];
  });
  return names.includes(name) ? name : names.at(0);
}

export function inherits(code: string, type: string, parent: string): boolean {
  return parent !== '' && new RegExp(`\\b${type}\\s*:\\s*${parent}\\b`).test(code);
}

export function hasDefault({ type }: DeclaredParameter): boolean {
  return type.includes('=');
}

/** Those that can be called with that many arguments. */
export function taking(count: number, declarations: Declaration[]): Declaration[] {
  return declarations.filter(
    ({ parameters }) => parameters.length >= count && parameters.slice(count).every(hasDefault),
  );
}
