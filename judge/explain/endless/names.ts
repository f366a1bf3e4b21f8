// The names that a statement mentions, assigns to and calls.
import type { Statement } from './statements';

const KEYWORDS = new Set(
  `and auto bool boolean break case char const continue double elif else False false final float for if in int
  is let long new None not null NULL nullptr number of or return short signed size_t static std struct switch
  True true undefined unsigned var while`.split(/\s+/),
);
const ASSIGNMENT = /^(?:\*\*|\/\/|<<|>>>?|[-+*/%&|^:])?=$/;
const MEMBER = new Set(['.', '->']);

export interface Call {
  name: string;
  /** The name that a method's chain begins with. */
  receiver: string | null;
}

function isWord(token: string | undefined): token is string {
  return token !== undefined && /^[\p{L}_$]/u.test(token) && !KEYWORDS.has(token);
}

/** Neither a member, nor the type in a declaration. */
function isVariable(tokens: string[], index: number): boolean {
  return isWord(tokens[index]) && !MEMBER.has(tokens[index - 1]) && !isWord(tokens[index + 1]);
}

export function namesIn(tokens: string[]): string[] {
  return tokens.filter((_, index) => isVariable(tokens, index));
}

/** Of `a.b[i].c` that ends just before `end`, that is `a`. */
function rootBefore(tokens: string[], end: number): string | null {
  let brackets = 0;
  for (let index = end - 1; index >= 0; index--) {
    const token = tokens[index];
    if (token === ')' || token === ']') brackets++;
    else if (token === '(' || token === '[') brackets--;
    else if (brackets > 0 || MEMBER.has(token) || MEMBER.has(tokens[index - 1])) continue;
    else return isWord(token) ? token : null;
    if (brackets < 0) break;
  }
  return null;
}

/** The names before an `=` that no bracket encloses, as in `a, b[i] = …`. */
function targetsBefore(tokens: string[], end: number): string[] {
  let squares = 0;
  return tokens.slice(0, end).filter((token, index) => {
    if (token === '[' && (squares > 0 || isWord(tokens[index - 1]) || tokens[index - 1] === ']'))
      squares++;
    if (token === ']' && squares > 0) squares--;
    return squares === 0 && isVariable(tokens, index);
  });
}

/** It errs towards too many. What a call changes is left out, unless its argument is an address. */
export function assignedIn({ tokens, role }: Statement): string[] {
  if (role === 'each' || tokens.includes('cin') || tokens[0] === 'del') return namesIn(tokens);
  let parentheses = 0;
  return tokens.flatMap((token, index) => {
    if (token === '(') parentheses++;
    if (token === ')') parentheses--;
    const isAddress = token === '&' && /^[(,]$/.test(tokens[index - 1]);
    const isStep = token === '++' || token === '--';
    if ((isAddress || isStep) && isWord(tokens[index + 1])) return tokens[index + 1];
    if (!isStep && !ASSIGNMENT.test(token)) return [];
    return isStep || parentheses > 0
      ? (rootBefore(tokens, index) ?? namesIn(tokens.slice(0, index)))
      : targetsBefore(tokens, index);
  });
}

/** Whether its new value may come from its old one. */
export function updates({ tokens }: Statement, name: string): boolean {
  const isCompound = (token: string) => /^(?:\+\+|--|[^=!<>:]+=|(?:<<|>>>?)=)$/.test(token);
  return tokens.some(isCompound) || tokens.indexOf(name) < tokens.lastIndexOf(name);
}

export function callsIn({ tokens }: Statement): Call[] {
  return tokens.flatMap((name, index) => {
    if (!isWord(name) || tokens[index + 1] !== '(') return [];
    return { name, receiver: MEMBER.has(tokens[index - 1]) ? rootBefore(tokens, index - 1) : null };
  });
}

export function leaves({ tokens }: Statement): boolean {
  return tokens.some((token) =>
    /^(?:break|return|goto|throw|raise|assert|_?exit|quit|yield)$/.test(token),
  );
}
